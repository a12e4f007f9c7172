#pragma once

#include "replay/flight.hpp"
#include "tests/support/clumsy.hpp"

namespace wingbeat::testing {

/// A short run, played live to its crash.
inline replay::Run clumsy_run(sim::Seed seed, sim::Mode mode = 0) {
  replay::Flight flight({.course = {mode, seed}});
  for (Clumsy player(seed); !flight.world().crash; flight.step()) {
    if (flight.world().score < 20 && player.wants_flap(flight.world())) flight.flap();
  }
  return flight.run();
}

/// The worked example of docs/formats.md.
inline replay::Run example_run() { return replay::fly({.course = {0, 4711}, .flaps = {0, 40, 120}}); }

}  // namespace wingbeat::testing
