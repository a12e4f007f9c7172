#include "cli/commands.hpp"
#include "cli/source.hpp"
#include "cli/values.hpp"
#include "desktop/shell.hpp"
#include "desktop/system.hpp"

namespace wingbeat::cli {
namespace {

/// The game would open and show its own notice, but someone at a prompt wants the reason there.
std::string valid_code(const std::string& argument) { return replay::encode(Source(argument).run()); }

}  // namespace

Status run(const Play& command) {
  game::App game({.seed = command.seed ? std::optional{read_seed(*command.seed)} : std::nullopt,
                  .daily = command.daily,
                  .intro = !command.no_intro,
                  .entropy = desktop::entropy(),
                  .today = desktop::today(),
                  .can_fullscreen = true});
  if (command.mode) game.set_mode(read_mode(*command.mode));
  if (command.language && !game.set_language(*command.language)) {
    refuse("--lang", *command.language, "one of " + text::language_tags());
  }
  if (command.mute) game.set_muted(true);
  const std::string ghost = command.ghost ? valid_code(*command.ghost) : "";
  const std::string film = command.watch ? valid_code(*command.watch) : "";

  desktop::Shell shell(game, command.fullscreen);
  if (command.ghost) game.race(ghost);
  if (command.watch) game.watch(film);
  shell.run();
  return Status::done;
}

}  // namespace wingbeat::cli
