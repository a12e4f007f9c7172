#pragma once

#include <cstdint>
#include <vector>

#include "sim/world.hpp"

namespace wingbeat::pilot {

/// What a plan must do, besides that it does not crash.
struct Demands {
  int steps;                 ///< How far it reaches, unless the finish comes first.
  int step_ticks = 1;        ///< The bird may flap only at the start of a step.
  int least_wait = 1;        ///< Steps from one of its flaps to the next.
  bool keeps_clear = false;  ///< Leaves `air` round the bird's box.
  bool catches_dragonflies = false;
  int grain =
      sim::units_per_pixel;  ///< Flaps of one step at heights this close, in units, count as the same.
};

/// A step of a plan: how the bird stands before it, and what it does.
struct Move {
  Point centre;
  int fall_speed;
  int tilt;
  std::int32_t score;
  bool flap;

  bool starts_at(const sim::World& world) const;
};

struct Plan {
  std::vector<Move> moves;
  bool finishes = false;  ///< Whether it reaches a made course's finish.
};

/// A plan that meets the demands, or failing that the longest that it came across.
///
/// It searches the real game from any state, depth first, and tries the move of a calm rule first. So it acts
/// alike in like states, and needs to know nothing about what stands on the course to be right.
Plan find_plan(const sim::World& start, const Demands& demands);

}  // namespace wingbeat::pilot
