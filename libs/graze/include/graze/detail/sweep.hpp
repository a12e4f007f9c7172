// When a moving box enters and leaves a wall. Floating-point numbers are never multiplied in graze, so a
// compiler has nothing to fuse into a multiply-add that would round differently on another processor.
#pragma once

#include <algorithm>
#include <limits>

#include "geometry.hpp"

namespace graze::detail {

/// `condition ? yes : no` without a branch. Which way a box moves is a coin toss to the processor, and one
/// wrong guess costs as much as the rest of a sweep.
template <std::integral W>
constexpr W choose(bool condition, W yes, W no) {
  return no ^ ((yes ^ no) & -static_cast<W>(condition));
}

/// Times within a move are compared as instants. In floating point an instant is distance / speed. For
/// integers it is that times both axes' speeds, which is whole: distance * the other axis's speed.
template <class W>
inline constexpr W already = -1;
template <class W>
// NOLINTNEXTLINE(bugprone-dynamic-static-initializers): a constexpr variable never is.
inline constexpr W never = std::numeric_limits<W>::max();

/// When a move overlaps a wall on one axis; by default, not at all.
template <class W>
struct Crossing {
  W entry = never<W>;  ///< Negative if it overlaps from the start.
  W exit = already<W>;
  W gap = 0;  ///< The distance to the entry.
};

/// The distance between `wall` and all that a move covers on one axis: 0 if they touch, less if they overlap.
template <std::floating_point F>
constexpr F clearance(Extent<F> mover, F delta, Extent<F> wall) {
  const F to = mover.start + delta;
  return std::max(wall.start - (std::max(mover.start, to) + mover.size),
                  std::min(mover.start, to) - wall.end());
}

/// One axis of a move.
template <class W>
class Leg {
 public:
  constexpr Leg(Extent<W> mover, W delta, W other_delta)
      : from_(mover), to_{mover.start + delta, mover.size}, delta_(delta), other_delta_(other_delta) {}

  constexpr W destination() const { return to_.start; }
  constexpr W speed() const { return magnitude(delta_); }

  /// The sign of the normal of any face that this leg runs into.
  constexpr int normal() const { return 2 * static_cast<int>(delta_ < 0) - 1; }

  /// Orders walls by the face that this leg would run into, nearest first.
  constexpr W depth(Extent<W> wall) const { return delta_ < 0 ? -wall.end() : wall.start; }

  /// Edges decide whether the wall is reached and left, not rounded times, so a move that is told of no hit
  /// cannot end inside a wall.
  constexpr Crossing<W> cross(Extent<W> wall) const {
    if (delta_ == 0) return from_.overlaps(wall) ? Crossing<W>{already<W>, never<W>} : Crossing<W>{};
    const W to_start = wall.start - from_.end();
    const W to_end = wall.end() - from_.start;
    if constexpr (std::integral<W>) {
      const W in = choose(delta_ < 0, -to_end, to_start);
      const W out = in + (to_end - to_start);
      if (out <= 0 || in > speed()) return {};
      const W scale = other_delta_ == 0 ? 1 : magnitude(other_delta_);
      return {in * scale, out * scale, in};
    } else {
      const W at_start = to_start / delta_;
      const W at_end = to_end / delta_;
      const W entry = std::min(at_start, at_end);
      const W exit = std::max(at_start, at_end);
      const W room = clearance(from_, delta_, wall);
      if (room < 0 && entry != 0 && entry < 1) return {entry, exit};

      // A miss, or a close call that the quotients may have blurred.
      const W in = delta_ < 0 ? -to_end : to_start;
      const W out = delta_ < 0 ? -to_start : to_end;
      if (room > 0 || out <= 0) return {};
      if (in <= 0) return {in < 0 ? already<W> : 0, exit};
      return {room == 0 || entry != 0 ? W{1} : W{0}, exit};
    }
  }

  /// Whether the mover has come out of the other side of `wall` by `instant`.
  constexpr bool passed(Extent<W> wall, const Crossing<W>& crossing, W instant) const {
    return crossing.exit <= instant && (std::integral<W> || !to_.overlaps(wall));
  }

  /// Whether it presses on `wall` by so little that its edge rounds to the same place.
  constexpr bool stalled(Extent<W> wall, const Crossing<W>& crossing) const {
    return crossing.entry == 0 && clearance(from_, delta_, wall) == 0;
  }

  /// A crossing's entry as a part of the whole move.
  constexpr Time<W> time(const Crossing<W>& crossing) const {
    if constexpr (std::integral<W>) {
      return {crossing.gap, speed()};
    } else {
      return crossing.entry;
    }
  }

  /// Where the mover starts once `wall` has stopped it. Rounding never takes it outside the move.
  constexpr W stop(Extent<W> wall) const {
    if (delta_ < 0) return wall.end();
    if (from_.end() == wall.start) return from_.start;
    if (to_.end() == wall.start) return to_.start;
    return std::clamp(from_.flush_with(wall, -1), from_.start, to_.start);
  }

 private:
  Extent<W> from_, to_;
  W delta_, other_delta_;
};

/// Whether `wall` is clear of the rectangle around the whole move. Most walls are, and this costs one branch.
template <class W>
constexpr bool out_of_reach(const Rect<W>& mover, W delta_x, W delta_y, const Rect<W>& wall) {
  if constexpr (std::integral<W>) {
    // Sign bits stand in for comparisons, which compilers would turn into more branches.
    const auto margins = [](Extent<W> from, W delta, Extent<W> other) {
      const W back = delta & (delta >> 63);
      return (from.end() + delta - back - other.start) | (other.end() - from.start - back);
    };
    return (margins(mover.x, delta_x, wall.x) | margins(mover.y, delta_y, wall.y)) < 0;
  } else {
    return std::max(clearance(mover.x, delta_x, wall.x), clearance(mover.y, delta_y, wall.y)) > 0;
  }
}

template <class W>
struct Impact {
  bool happens = false;
  W instant{};  ///< Negative if the boxes overlap at the start.
  Time<W> time{};
  bool on_x = false;
  bool corner = false;  ///< Both axes enter at once.
};

template <class W>
struct Path {
  Leg<W> x, y;

  constexpr Path(const Rect<W>& mover, W delta_x, W delta_y)
      : x(mover.x, delta_x, delta_y), y(mover.y, delta_y, delta_x) {}

  constexpr const Leg<W>& operator[](Axis axis) const { return axis == Axis::x ? x : y; }

  /// Boxes overlap while both axes do: from the later entry to the earlier exit.
  constexpr Impact<W> impact(const Rect<W>& wall) const {
    const Crossing<W> in_x = x.cross(wall.x);
    const Crossing<W> in_y = y.cross(wall.y);
    if (in_x.entry == never<W> || in_y.entry == never<W>) return {};
    if (y.passed(wall.y, in_y, in_x.entry) || x.passed(wall.x, in_x, in_y.entry)) return {};
    const bool on_x = in_x.entry > in_y.entry;
    const bool corner = in_x.entry == in_y.entry;
    if constexpr (std::integral<W>) {
      const Fraction time{choose(on_x, in_x.gap, in_y.gap), choose(on_x, x.speed(), y.speed())};
      return {true, choose(on_x, in_x.entry, in_y.entry), time, on_x, corner};
    } else {
      // A stalled axis slides along the face, and must not be caught on that face's end.
      if ((y.stalled(wall.y, in_y) && on_x) || (x.stalled(wall.x, in_x) && !on_x)) return {};
      const W instant = std::max(in_x.entry, in_y.entry);
      return {true, instant, instant, on_x, corner};
    }
  }
};

}  // namespace graze::detail
