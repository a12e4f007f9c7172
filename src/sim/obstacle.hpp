#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/geometry.hpp"
#include "sim/rules.hpp"
#include "sim/swing.hpp"

namespace wingbeat::sim {

/// Which halves an obstacle has. Endless courses draw these numbers at random, and course codes store them.
enum class Layout : std::uint8_t { pair = 0, top = 1, bottom = 2 };
inline constexpr std::array<std::string_view, 3> layout_names{"pair", "top", "bottom"};

/// A pipe, chimney or container with its gap, in pixels: x from the bird's starting centre, heights from the
/// ceiling. The heights are those of the gap's resting place; `at` tells where it is at a given tick.
struct Obstacle {
  std::int32_t index;
  std::int32_t x;  ///< The left edge.
  std::int32_t gap_top;
  std::int32_t gap_bottom;
  Layout layout;
  std::int32_t swing = 0;      ///< How far the gap moves to either side.
  std::int32_t lowest_at = 0;  ///< The first tick at which it is at the bottom of its swing.

  /// A still copy of the obstacle where it stands after `tick` ticks. Do not pass it to
  /// `ObstacleSequence::after`.
  constexpr Obstacle at(std::int32_t tick) const {
    const int by = swing == 0 ? 0 : lowered_at(tick);
    return {index, x, gap_top + by, gap_bottom + by, layout};
  }
  /// How many pixels the gap is below its resting place. It changes by one pixel a tick at most.
  constexpr int lowered_at(std::int32_t tick) const {
    return SwingAngle(tick + swing_period - lowest_at).lowered(swing);
  }
  /// The gap's downward speed, in units per tick.
  constexpr int speed_at(std::int32_t tick) const {
    return SwingAngle(tick + swing_period - lowest_at).speed(swing);
  }

  constexpr std::int32_t right() const { return x + assets::obstacle_width; }
  constexpr bool has_upper() const { return layout != Layout::bottom; }
  constexpr bool has_lower() const { return layout != Layout::top; }
  constexpr Rect upper() const {
    return {x, gap_top - assets::obstacle_length, assets::obstacle_width, assets::obstacle_length};
  }
  constexpr Rect lower() const { return {x, gap_bottom, assets::obstacle_width, assets::obstacle_length}; }

  /// Calls `visit(box, is_upper)` for each picture that the obstacle is made of. Where one would not reach
  /// the ceiling or the ground, as only on a made course, a second stands behind it.
  constexpr void for_each_half(auto visit) const {
    constexpr int length = assets::obstacle_length;
    if (has_upper() && gap_top >= length)
      visit(Rect{x, gap_top - 2 * length, assets::obstacle_width, length}, true);
    if (has_upper()) visit(upper(), true);
    if (has_lower() && gap_bottom + length <= field_height)
      visit(Rect{x, gap_bottom + length, assets::obstacle_width, length}, false);
    if (has_lower()) visit(lower(), false);
  }

  bool operator==(const Obstacle&) const = default;
};

}  // namespace wingbeat::sim
