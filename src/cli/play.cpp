#include "base/options.hpp"
#include "cli/commands.hpp"
#include "cli/replay_input.hpp"
#include "cli/values.hpp"
#include "desktop/shell.hpp"
#include "desktop/system.hpp"

namespace wingbeat::cli {

Status run(const Play& command) {
  game::HostConfig config{.intro = !command.no_intro,
                          .muted = command.mute,
                          .share_url = WINGBEAT_URL,
                          .entropy = desktop::entropy(),
                          .date = desktop::date(),
                          .can_fullscreen = true};
  if (command.seed) config.first_seed = read_seed(*command.seed);
  std::optional<game::CourseRequest> course;
  if (command.daily) course = game::DailyCourse{};
  if (command.course) course = read_made_course(*command.course);
  if (command.mode) config.mode = read_mode(*command.mode);
  if (command.language && !trim(*command.language).empty()) {
    config.language = required(text::find_language(*command.language), "--lang", *command.language,
                               "one of " + text::language_tags());
  }
  if (command.players) config.players = read_number("--players", *command.players, 1, game::max_players);
  if (config.players > 1 && !command.ghosts.empty())
    throw UsageError("--ghost is for one player; leave out --players");
  // The game would open and show its own notice, but someone at a prompt wants the reason there.
  const std::vector<replay::Run> ghosts = read_flock(command.ghosts, present::max_ghosts);
  const std::string watched = command.watch ? replay::encode(read_run(*command.watch)) : "";

  game::Game game(config);
  game.request_course(course);
  desktop::Shell shell(game, command.fullscreen);
  if (!ghosts.empty()) game.race(ghosts);
  if (command.watch) game.watch(watched);
  shell.run();
  return Status::done;
}

}  // namespace wingbeat::cli
