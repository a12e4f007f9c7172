#pragma once

#include "pilot/simulated_player.hpp"
#include "replay/flight.hpp"
#include "tests/support/clumsy.hpp"

namespace wingbeat::testing {

/// A player's round. From `give_up` points on, it flaps no more.
replay::Run round_of(auto player, sim::Mode mode, sim::Seed seed, int give_up) {
  replay::Flight flight({.course = {mode, seed}});
  for (const sim::World& world = flight.world(); !world.crash; flight.step()) {
    if (world.score < give_up && player.wants_flap(world)) flight.flap();
  }
  return flight.run();
}

/// Taps at random, whatever is ahead.
struct Tapper {
  bool wants_flap(const sim::World& /*unseen*/) { return random.between(0, 59) == 0; }

  Random random;
};

/// By turns, of players who misjudge the moment by 30 to 90 ms, misjudge the height, or do not look.
inline replay::Run crash_of_some_player(sim::Mode mode, sim::Seed seed) {
  constexpr int give_up = 20;
  const auto turn = static_cast<int>(seed % 5);
  if (turn == 0) return round_of(Tapper{Random(seed)}, mode, seed, give_up);
  if (turn == 1) return round_of(Clumsy(seed), mode, seed, give_up);
  return round_of(pilot::SimulatedPlayer(seed, 30 * (turn - 1)), mode, seed, give_up);
}

}  // namespace wingbeat::testing
