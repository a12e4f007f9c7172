// The public Fraction, and the forms in which the queries work on boxes.
#pragma once

#include <algorithm>
#include <compare>
#include <concepts>
#include <cstdint>
#include <limits>
#include <type_traits>

#include "../box.hpp"
#include "numbers.hpp"

namespace graze {

/// An exact time from 0 to 1. It is not reduced, but compares by value.
struct Fraction {
  std::int64_t numerator = 0;
  std::int64_t denominator = 1;

  template <std::floating_point F>
  constexpr explicit operator F() const {
    return static_cast<F>(static_cast<double>(numerator) / static_cast<double>(denominator));
  }
  friend constexpr std::strong_ordering operator<=>(Fraction a, Fraction b) {
    // A mask walk has up to 2^32 steps, so the products need all 64 bits.
    return static_cast<std::uint64_t>(a.numerator) * static_cast<std::uint64_t>(b.denominator) <=>
           static_cast<std::uint64_t>(b.numerator) * static_cast<std::uint64_t>(a.denominator);
  }
  friend constexpr bool operator==(Fraction a, Fraction b) { return std::is_eq(a <=> b); }
};

namespace detail {

template <class T>
using Time = std::conditional_t<std::integral<T>, Fraction, T>;

template <class T>
constexpr bool in_range(Vec<T> vec) {
  return in_range(vec.x) && in_range(vec.y);
}

using Point = Vec<std::int64_t>;

enum class Axis : std::uint8_t { x, y };

constexpr Axis across(Axis axis) { return axis == Axis::x ? Axis::y : Axis::x; }

template <class T>
constexpr T on(Axis axis, Vec<T> vec) {
  return axis == Axis::x ? vec.x : vec.y;
}

template <class T>
constexpr Vec<T> along(Axis axis, T length) {
  return axis == Axis::x ? Vec<T>{length, 0} : Vec<T>{0, length};
}

/// What a box covers on one axis.
template <class W>
struct Extent {
  W start, size;

  constexpr W end() const { return start + size; }
  constexpr bool overlaps(Extent other) const { return start < other.end() && other.start < end(); }

  /// The start that puts this flush against `wall`: before it if `side` is -1, after it if 1.
  constexpr W flush_with(Extent wall, int side) const {
    return side < 0 ? addend_up_to(size, wall.start) : wall.end();
  }

  /// Whether this lies just before `wall`, as near as a move can have brought it.
  constexpr bool rests_on(Extent wall) const {
    return end() == wall.start || (end() < wall.start && start >= flush_with(wall, -1));
  }

  /// Whether this ends where `wall` starts, but for the rounding of a few sums such as a crouch takes.
  constexpr bool stands_on(Extent wall) const {
    if constexpr (std::integral<W>) {
      return end() == wall.start;
    } else {
      // The size counts for more, as the sums may have started from a far greater one.
      constexpr W digit = std::numeric_limits<W>::epsilon();
      const W rounding = std::max(magnitude(wall.start) * (4 * digit), size * (64 * digit));
      return magnitude(end() - wall.start) <= std::min(rounding, size / 2) || rests_on(wall);
    }
  }

  constexpr bool in_range() const {
    return detail::in_range(start) && detail::in_range(size) &&
           (std::floating_point<W> || detail::in_range(end()));
  }
};

/// A box in wide numbers, so that code can be written once for both axes.
template <class W>
struct Rect {
  Extent<W> x, y;

  constexpr Extent<W>& operator[](Axis axis) { return axis == Axis::x ? x : y; }
  constexpr Extent<W> operator[](Axis axis) const { return axis == Axis::x ? x : y; }
  constexpr bool in_range() const { return x.in_range() && y.in_range(); }
  constexpr bool empty() const { return x.size <= 0 || y.size <= 0; }

  /// For a box as the caller gave it: in range and not empty.
  constexpr bool solid() const {
    if constexpr (std::integral<W>) {
      return ((x.size - 1) | (y.size - 1) | (INT32_MAX - x.end()) | (INT32_MAX - y.end())) >= 0;
    } else {
      return in_range() && !empty();
    }
  }

  constexpr bool overlaps(const Rect& other) const { return x.overlaps(other.x) && y.overlaps(other.y); }
  constexpr bool contains(Vec<W> point) const {
    return x.start <= point.x && point.x < x.end() && y.start <= point.y && point.y < y.end();
  }
};

/// An area in which to look for walls, edges included.
template <class W>
struct Bounds {
  Vec<W> low, high;

  /// The distance to `wall`: 0 if they touch, less if they overlap.
  constexpr W clearance(const Rect<W>& wall) const {
    return std::max(std::max(wall.x.start - high.x, low.x - wall.x.end()),
                    std::max(wall.y.start - high.y, low.y - wall.y.end()));
  }

  constexpr bool holds(const Bounds& other) const {
    return low.x <= other.low.x && low.y <= other.low.y && other.high.x <= high.x && other.high.y <= high.y;
  }

  constexpr bool touches(const Bounds& other) const {
    return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y;
  }

  /// Most walls are far away, and this costs them one branch.
  constexpr bool misses(const Rect<W>& wall) const {
    if constexpr (std::integral<W>) {
      // Sign bits stand in for comparisons, which compilers would turn into more branches.
      return ((high.x - wall.x.start) | (wall.x.end() - low.x) | (high.y - wall.y.start) |
              (wall.y.end() - low.y)) < 0;
    } else {
      return clearance(wall) > 0;
    }
  }
};

template <class W>
constexpr Bounds<W> around(const Rect<W>& rect, W margin = 0) {
  return {{rect.x.start - margin, rect.y.start - margin}, {rect.x.end() + margin, rect.y.end() + margin}};
}

/// All that a box covers at two places and between them.
template <class W>
constexpr Bounds<W> around(const Rect<W>& a, const Rect<W>& b) {
  return {{std::min(a.x.start, b.x.start), std::min(a.y.start, b.y.start)},
          {std::max(a.x.start, b.x.start) + a.x.size, std::max(a.y.start, b.y.start) + a.y.size}};
}

template <class T>
constexpr Rect<Wide<T>> to_rect(const Box<T>& box) {
  return {{box.left, box.width}, {box.top, box.height}};
}

template <class T>
constexpr Box<T> to_box(const Rect<Wide<T>>& rect) {
  return {static_cast<T>(rect.x.start), static_cast<T>(rect.y.start), static_cast<T>(rect.x.size),
          static_cast<T>(rect.y.size)};
}

}  // namespace detail
}  // namespace graze
