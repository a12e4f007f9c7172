#pragma once

#include <cstdint>

#include <graze/box.hpp>

namespace wingbeat {

using Point = graze::Vec<std::int32_t>;
using Rect = graze::Box<std::int32_t>;

struct Size {
  int width = 0;
  int height = 0;

  bool operator==(const Size&) const = default;
};

constexpr bool contains(Rect rect, Point point) {
  return point.x >= rect.left && point.x < rect.left + rect.width && point.y >= rect.top &&
         point.y < rect.top + rect.height;
}

/// Rectangles that only touch do not overlap.
constexpr bool overlap(Rect a, Rect b) {
  return a.left < b.left + b.width && b.left < a.left + a.width && a.top < b.top + b.height &&
         b.top < a.top + a.height;
}

/// Moves every edge inwards, or outwards for a negative amount.
constexpr Rect inset(Rect rect, int amount) {
  return {rect.left + amount, rect.top + amount, rect.width - 2 * amount, rect.height - 2 * amount};
}

}  // namespace wingbeat
