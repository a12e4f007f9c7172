#include "base/options.hpp"
#include "cli/commands.hpp"
#include "cli/flock.hpp"
#include "cli/source.hpp"
#include "cli/values.hpp"
#include "desktop/shell.hpp"
#include "desktop/system.hpp"

namespace wingbeat::cli {

Status run(const Play& command) {
  using game::Session;
  game::Game game({.seed = command.seed ? std::optional{read_seed(*command.seed)} : std::nullopt,
                   .daily = command.daily,
                   .intro = !command.no_intro,
                   .entropy = desktop::entropy(),
                   .date = desktop::date(),
                   .can_fullscreen = true});
  if (command.mode) game.change(&Session::set_mode, read_mode(*command.mode));
  if (command.language && !game.change(&Session::set_language, *command.language))
    refuse("--lang", *command.language, "one of " + text::language_tags());
  game.change(&Session::set_muted, command.mute);
  const int players = command.players ? read_number("--players", *command.players, 1, game::max_players) : 1;
  if (players > 1 && !command.ghosts.empty())
    throw UsageError("--ghost is for one player; leave out --players");
  game.change(&Session::set_players, players);

  // The game would open and show its own notice, but someone at a prompt wants the reason there.
  const std::vector<replay::Run> ghosts = read_flock(command.ghosts, game::max_ghosts);
  const std::string watched = command.watch ? replay::encode(Source(*command.watch).run()) : "";

  desktop::Shell shell(game, command.fullscreen);
  if (!ghosts.empty()) game.race(ghosts);
  if (command.watch) game.watch(watched);
  shell.run();
  return Status::done;
}

}  // namespace wingbeat::cli
