#pragma once

#include <cstddef>
#include <vector>

#include "sim/rules.hpp"

namespace wingbeat::pilot {

/// The flight from one point scored to the next. The first leg begins at the start.
struct Leg {
  int speed;  ///< Units per tick.
  int start;  ///< The bird's centre, in units from the left edge of the obstacle ahead.
  int ticks;

  bool operator==(const Leg&) const = default;
};

/// Neither the seed nor the flaps change the forward motion, so all runs of a mode share their legs, to the
/// unit. Once the speed and the swing have stopped growing, the legs come round in a loop.
struct Route {
  explicit Route(const sim::Rules& rules);

  /// Which leg is flown with this score.
  std::size_t leg_at(int score) const;

  std::vector<Leg> legs;
  std::size_t loop_start = 0;  ///< The leg that follows the last.
};

}  // namespace wingbeat::pilot
