#pragma once

#include <memory>

#include "pilot/simulated_player.hpp"

namespace wingbeat::testing {

/// The share of rounds in which the simulated player finishes a made course, with the seeds from `first_seed`
/// on.
inline double finishing_chance(const sim::Course& course, int error_ms, int rounds, int first_seed = 0) {
  const auto safe = std::make_shared<const pilot::SafeFlaps>(
      pilot::find_safe_flaps(pilot::obstacle_corridor(course.obstacles())));
  int finishes = 0;
  for (int round = 0; round < rounds; ++round) {
    sim::World world(course);
    for (pilot::SimulatedPlayer player(first_seed + round, error_ms, safe); !world.over();)
      sim::step(world, player.wants_flap(world));
    if (world.finished) ++finishes;
  }
  return static_cast<double>(finishes) / rounds;
}

}  // namespace wingbeat::testing
