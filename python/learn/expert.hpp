#pragma once

#include <cstdint>

#include "learn/episode.hpp"
#include "pilot/planner.hpp"

namespace wingbeat::learn {

/// An autopilot that flaps only between steps, and takes over in any state.
///
/// It plans some seconds ahead, and keeps its plan for as long as the bird keeps to it.
class Expert {
 public:
  /// Whether to flap in the next step. Where it finds no way on, it puts off the crash for as long as it can.
  bool wants_flap(const Episode& episode);

 private:
  sim::Course course_;
  std::int32_t first_step_ = 0;  ///< The step of the plan's first move.
  pilot::Plan plan_;
  std::int32_t replan_at_ = 0;  ///< The step at which to search again, even if the bird keeps to the plan.
};

}  // namespace wingbeat::learn
