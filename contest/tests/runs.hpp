#pragma once

#include <cstdint>

#include "replay/flight.hpp"
#include "tests/support/clumsy.hpp"

namespace wingbeat::testing {

/// A run such as a person's on `plan`'s course, which ends with exactly `score` points. Each `hand` gives
/// its own.
inline replay::Run run_scoring(int score, std::uint64_t hand,
                               const replay::Run& plan = {.course = {.seed = 4711}}) {
  for (std::uint64_t attempt = hand << 20;; ++attempt) {
    replay::Flight flight(plan);
    Clumsy player(attempt);
    const sim::World& world = flight.world();
    while (!world.crash) {
      const bool goes_on = score == 0 ? world.tick < sim::run_up_ticks - 60 : world.score < score;
      if (goes_on && player.wants_flap(world)) flight.flap();
      flight.step();
    }
    if (world.score == score) return flight.run();
  }
}

}  // namespace wingbeat::testing
