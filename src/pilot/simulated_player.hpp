#pragma once

#include <cstdint>
#include <memory>

#include "base/random.hpp"
#include "pilot/safe_flaps.hpp"
#include "sim/world.hpp"

namespace wingbeat::pilot {

/// A model of a player who knows where to flap but not exactly when. After each flap it picks the moment for
/// the next, and misses that moment by an error with a bell-shaped spread.
///
/// On an endless course it aims to put its arc in the middle of the next gap, whose swing it foresees. A made
/// course it knows by heart: it aims for the most comfortable flap, and ignores the dragonflies.
class SimulatedPlayer {
 public:
  /// `error_ms` is the error's standard deviation. Players of one made course can share the `safe` flaps of
  /// its obstacles; without them, each searches at its first flap.
  SimulatedPlayer(std::uint64_t seed, int error_ms, std::shared_ptr<const SafeFlaps> safe = nullptr);

  /// Call once before every tick of one round.
  bool wants_flap(const sim::World& world);

 private:
  int best_wait(const sim::World& world);
  int timing_error();

  Random random_;
  int error_ms_;
  std::shared_ptr<const SafeFlaps> safe_;
  std::int32_t next_flap_ = 0;
};

/// The corridor that the simulated player sees on a made course: that of its obstacles alone.
Corridor obstacle_corridor(const sim::ObstacleSequence& obstacles);

}  // namespace wingbeat::pilot
