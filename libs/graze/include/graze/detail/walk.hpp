// The order of the one-pixel steps in a mask sweep. Recorded games depend on it, so it never changes.
#pragma once

#include <algorithm>
#include <cstdint>

#include "geometry.hpp"

namespace graze::detail {

/// Counting from 0, step i on x is due at time (i + 1/2) / |delta.x| and step j on y at (j + 1/2) /
/// |delta.y|. Steps are taken as they fall due, and x goes first in a tie.
class Walk {
 public:
  constexpr explicit Walk(Vec<std::int32_t> delta)
      : length_{magnitude<std::int64_t>(delta.x), magnitude<std::int64_t>(delta.y)},
        direction_{delta.x < 0 ? -1 : 1, delta.y < 0 ? -1 : 1} {}

  constexpr Point offset() const { return {taken_.x * direction_.x, taken_.y * direction_.y}; }
  constexpr Fraction time() const {
    return {taken_.x + taken_.y, std::max<std::int64_t>(length_.x + length_.y, 1)};
  }

  /// Leaves out the steps that end at an offset outside `low` to `high`, without visiting them. Call it once,
  /// before the first step. False if no step is left.
  constexpr bool confine(Point low, Point high) {
    const Point first{direction_.x < 0 ? -high.x : low.x, direction_.y < 0 ? -high.y : low.y};
    last_ = {direction_.x < 0 ? -low.x : high.x, direction_.y < 0 ? -low.y : high.y};
    if (first.x > length_.x || first.y > length_.y || last_.x < 0 || last_.y < 0) return false;
    // The walk is inside once both axes are: start just before the later of the two steps that get them
    // there.
    if (first.x > 0) {
      const std::int64_t due = (2 * first.x - 1) * length_.y;
      taken_ = {first.x - 1, due == 0 ? 0 : ((due - 1) / length_.x + 1) / 2};
    }
    if (first.y > taken_.y) {
      const std::int64_t due = (2 * first.y - 1) * length_.x;
      taken_ = {(due / length_.y + 1) / 2, first.y - 1};
    }
    return true;
  }

  /// Takes the next step. False if the walk is over.
  constexpr bool step() {
    if (taken_ == length_) return false;
    const bool on_x = taken_.y == length_.y || (taken_.x < length_.x && (2 * taken_.x + 1) * length_.y <=
                                                                            (2 * taken_.y + 1) * length_.x);
    ++(on_x ? taken_.x : taken_.y);
    return taken_.x <= last_.x && taken_.y <= last_.y;
  }

 private:
  Point length_;
  Point direction_;
  Point taken_{0, 0};
  Point last_ = length_;
};

}  // namespace graze::detail
