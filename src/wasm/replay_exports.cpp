// Replays that come from the page or the player.
#include "pilot/course_check.hpp"
#include "wasm/instance.hpp"
#include "wasm/run.hpp"

namespace wingbeat::wasm {

/// Returns what is wrong with the text, if anything.
WINGBEAT_EXPORT(watch) Text watch(Text replay) { return error_message(the_game().watch(replay)); }

struct Verdict {
  Text error;              ///< Empty for a valid replay.
  std::optional<Run> run;  ///< With its true result, whatever the replay claims.
};

/// Flies a replay again. This is the one export that needs no game.
WINGBEAT_EXPORT(verify) Verdict verify(Text text) {
  const replay::Verdict verdict = pilot::check_course(replay::verify(text));
  return {error_message(verdict.fault),
          verdict.has_run() ? std::optional{export_run(verdict.run)} : std::nullopt};
}

}  // namespace wingbeat::wasm
