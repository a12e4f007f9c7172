#pragma once

#include <cstdint>
#include <vector>

#include "pilot/clearance.hpp"
#include "sim/made_course.hpp"
#include "sim/rules.hpp"

namespace wingbeat::pilot {

/// A proof counts a dragonfly as caught only if the bird's centre passes its centre at most this many pixels
/// above or below. That close, they touch in every pose.
inline constexpr int catch_distance = 14;

/// A made course as its proof sees it. The forward speed never changes, so a tick tells the column, and all
/// that the course asks of a bird is to be within a span of heights at each tick.
struct Corridor {
  /// The corridor up to pixel column `end_x`.
  Corridor(const sim::Rules& rules, const sim::MadeCourse& course, int end_x);

  /// The tick before which the bird is at the corridor's end.
  std::int32_t end() const { return static_cast<std::int32_t>(rooms.size()) - 1; }
  /// The first tick before which the bird's centre is in pixel column `x`.
  std::int32_t tick_at(int x) const { return (x * sim::units_per_pixel + speed - 1) / speed; }
  int column_at(std::int32_t tick) const { return sim::to_pixels(tick * speed); }

  int speed;                ///< Forward, in units per tick.
  std::vector<Span> rooms;  ///< Where the bird must be before each tick.
  /// How far the bird is below the place of a flap, for each number of ticks since, until it has fallen
  /// through the whole field.
  std::vector<int> drops;
};

}  // namespace wingbeat::pilot
