// This needs no game.
#include "replay/code.hpp"
#include "wasm/exchange.hpp"

namespace wingbeat::wasm {

struct Verdict {
  Text error;  ///< Empty for a valid replay.
  bool has_run;
  Run run;  ///< As flown.
};

WINGBEAT_EXPORT(verify) Verdict verify(Text text) {
  static replay::Verdict reading;
  reading = replay::verify(view(text));
  return {.error = explain(reading.fault),
          .has_run = reading.has_run(),
          .run = reading.has_run() ? describe(reading.run) : Run{}};
}

}  // namespace wingbeat::wasm
