#pragma once

#include <tuple>

#include "replay/run.hpp"

namespace wingbeat::replay {

/// The one order of runs on a course, in a flock and in a contest: any run at full speed before a slowed one,
/// then the higher score, then the longer flight.
inline bool ranks_above(const Run& a, const Run& b) {
  const auto merit = [](const Run& run) {
    return std::tuple(run.speed == full_speed, run.result.score, run.result.ticks);
  };
  return merit(a) > merit(b);
}

}  // namespace wingbeat::replay
