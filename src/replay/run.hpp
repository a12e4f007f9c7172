#pragma once

#include <cstdint>
#include <vector>

#include "sim/world.hpp"

namespace wingbeat::replay {

/// The slow-speed assist, in percent. It scales the clock and never the tick.
inline constexpr int min_speed = 50;
inline constexpr int full_speed = 100;

struct Result {
  std::int32_t score = 0;
  std::int32_t ticks = 0;  ///< Including the last one.
  sim::Cause cause = sim::Cause::ground;

  bool operator==(const Result&) const = default;
};

/// A round from its first flap to its crash or its finish.
struct Run {
  sim::Course course;
  int speed = full_speed;
  std::vector<std::int32_t> flaps;  ///< Ticks, rising, from 0, all before the end.
  Result result;

  bool operator==(const Run&) const = default;
};

}  // namespace wingbeat::replay
