#pragma once

#include <cstdint>
#include <vector>

#include "learn/episode.hpp"

namespace wingbeat::learn {

/// An autopilot that flaps only between steps, and takes over in any state.
///
/// It searches the real simulation some seconds ahead, depth first, and tries the action of a calm rule
/// first. So it acts alike in like states, which makes it easy to imitate. It keeps its plan for as long as
/// the bird keeps to it.
class Expert {
 public:
  /// Whether to flap in the next step. Where it finds no way on, it puts off the crash for as long as it can.
  bool wants_flap(const Episode& episode);

  /// A step of a plan: how the bird stands before it, and the action.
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

 private:
  sim::Course course_;
  std::int32_t first_step_ = 0;  ///< The step of the plan's first move.
  Plan plan_;
  std::int32_t replan_at_ = 0;  ///< The step at which to search again, even if the bird keeps to the plan.
};

}  // namespace wingbeat::learn
