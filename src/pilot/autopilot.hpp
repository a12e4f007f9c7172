#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <vector>

#include "sim/world.hpp"

namespace wingbeat::pilot {

/// Flies one round with the same input as a person: flap or not, once a tick.
///
/// It keeps a plan of flaps that reaches a few obstacles ahead, and grows it by a depth-first search that
/// tries the calmest flap first. The search goes on from tick to tick, a bounded share at a time.
/// On a made course it flies the proof's flight instead, which it fetches at tick 0.
///
/// Contests know its runs by their flaps, so a change to how it flies would let older ones in.
class Autopilot {
 public:
  /// Whether to flap in the next tick. Call it before every tick and obey it; tick 0 starts a new plan.
  bool wants_flap(const sim::World& world);

 private:
  /// The bird just before a tick in which it may flap.
  struct Waypoint {
    std::int32_t tick;
    Point centre;  ///< In units.
    std::int32_t score;
    sim::Obstacle obstacle;  ///< The first that the bird is not yet clear of.

    /// Flies one tick and tells whether the bird kept its margin to all that is solid.
    bool move(const sim::ObstacleSequence& obstacles, int fall_speed);
    /// The height at which to flap so that the arc lies in the middle of the gap when the bird gets there.
    int flap_height(const sim::Rules& rules) const;
  };

  bool follow_proof(const sim::World& world);
  void search(const sim::World& world);
  std::bitset<256>& dead_ends_at(std::int32_t tick);

  /// The last flap flown, then those planned.
  std::array<Waypoint, 64> plan_{};
  int planned_ = 0;
  /// The flaps after which no way led on, by rough time and height. Rows are used again as time passes.
  std::array<std::bitset<256>, 512> dead_ends_{};
  std::vector<std::int32_t> proved_flaps_;  ///< Only on a made course.
};

}  // namespace wingbeat::pilot
