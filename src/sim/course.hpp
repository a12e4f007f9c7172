#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/geometry.hpp"
#include "sim/rules.hpp"

namespace wingbeat::sim {

/// A course draws these numbers at random.
enum class Layout : std::uint8_t { pair = 0, top = 1, bottom = 2 };
inline constexpr std::array<std::string_view, 3> layout_names{"pair", "top", "bottom"};

/// In pixels: x from the bird's starting centre, heights from the ceiling.
struct Obstacle {
  std::int32_t index;
  std::int32_t x;  ///< The left edge.
  std::int32_t gap_top;
  std::int32_t gap_bottom;
  Layout layout;

  constexpr std::int32_t right() const { return x + assets::obstacle_width; }
  constexpr bool has_upper() const { return layout != Layout::bottom; }
  constexpr bool has_lower() const { return layout != Layout::top; }
  constexpr Rect upper() const {
    return {x, gap_top - assets::obstacle_length, assets::obstacle_width, assets::obstacle_length};
  }
  constexpr Rect lower() const { return {x, gap_bottom, assets::obstacle_width, assets::obstacle_length}; }
};

/// An endless row of obstacles. Each follows from the one before, so none is stored.
struct Course {
  const Rules* rules;
  Seed seed;

  Obstacle first() const;
  Obstacle after(const Obstacle& previous) const;
};

}  // namespace wingbeat::sim
