// When a moving box enters and leaves a wall. Floating-point numbers are never multiplied here or elsewhere
// in graze, so a compiler has nothing to fuse into a multiply-add that would round differently.
#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <optional>

#include "geometry.hpp"

namespace graze::detail {

/// `condition ? yes : no` without a branch. Which way a box moves is a coin toss to the processor, and one
/// wrong guess costs as much as the rest of a sweep.
template <class W>
constexpr W choose(bool condition, W yes, W no) {
  if constexpr (std::integral<W>) {
    return no ^ ((yes ^ no) & -static_cast<W>(condition));
  } else {
    return std::array{no, yes}[condition ? 1 : 0];
  }
}

/// When a move overlaps a wall on one axis. In floating point an instant is distance / speed. For integers it
/// is that times both axes' speeds, which is whole: distance * the other axis's speed.
template <class W>
struct Crossing {
  static constexpr W already = -1;
  static constexpr W never = std::numeric_limits<W>::max();

  W entry = never;
  W exit = already;
  Time<W> time{};        ///< The entry as a part of the whole move.
  bool stalled = false;  ///< It presses on the wall by so little that its edge rounds to the same place.
};

/// One axis of a move.
template <class W>
class Leg {
 public:
  constexpr Leg(Extent<W> mover, W delta, W other_delta)
      : from_(mover),
        to_{mover.start + delta, mover.size},
        speed_(magnitude(delta)),
        scale_(std::max(magnitude(other_delta), W{1})),
        backwards_(delta < 0) {}

  constexpr W destination() const { return to_.start; }

  /// The sign of the normal of any face that this leg runs into.
  constexpr int normal() const { return 2 * static_cast<int>(backwards_) - 1; }

  /// Orders walls by the face that this leg would run into, nearest first.
  constexpr W depth(Extent<W> wall) const { return backwards_ ? -wall.end() : wall.start; }

  /// Edges decide whether the wall is reached and left, not rounded times, so a move that is told of no hit
  /// cannot end inside a wall.
  constexpr Crossing<W> cross(Extent<W> wall) const {
    using Result = Crossing<W>;
    if (speed_ == 0) return from_.overlaps(wall) ? Result{Result::already, Result::never} : Result{};
    const Gaps start = gaps(from_, wall);
    if constexpr (std::integral<W>) {
      if (start.behind >= 0 || start.ahead > speed_) return {};
      return {
          std::max(start.ahead * scale_, W{Result::already}), -start.behind * scale_, {start.ahead, speed_}};
    } else {
      const Gaps end = gaps(to_, wall);
      if (start.behind >= 0 || end.ahead > 0) return {};
      const W time =
          end.ahead == 0 && start.ahead > 0 ? 1 : std::min(magnitude(start.ahead), speed_) / speed_;
      return {choose(start.ahead < 0, Result::already, time),
              choose(end.behind < 0, Result::never, std::min(-start.behind, speed_) / speed_), time,
              end.ahead == 0 && start.ahead == 0};
    }
  }

  /// Where the mover starts once `wall` has stopped it. Rounding never takes it outside the move.
  constexpr W stop(Extent<W> wall) const {
    if (backwards_) return wall.end();
    if (from_.end() == wall.start) return from_.start;
    if (to_.end() == wall.start) return to_.start;
    return std::clamp(from_.flush_with(wall, -1), from_.start, to_.start);
  }

 private:
  /// The room between the mover's front and the wall, and between the wall and the mover's back.
  struct Gaps {
    W ahead, behind;
  };

  constexpr Gaps gaps(Extent<W> mover, Extent<W> wall) const {
    const W after = wall.start - mover.end();
    const W before = mover.start - wall.end();
    return {choose(backwards_, before, after), choose(backwards_, after, before)};
  }

  Extent<W> from_, to_;
  W speed_, scale_;
  bool backwards_;
};

/// Whether `wall` is clear of the rectangle around the whole move. Most walls are, and this costs one branch.
template <class W>
constexpr bool out_of_reach(const Rect<W>& mover, W delta_x, W delta_y, const Rect<W>& wall) {
  const auto room = [](Extent<W> from, W delta, Extent<W> other) {
    const W to = from.start + delta;
    return std::max(other.start - (std::max(from.start, to) + from.size),
                    std::min(from.start, to) - other.end());
  };
  return std::max(room(mover.x, delta_x, wall.x), room(mover.y, delta_y, wall.y)) > 0;
}

template <class W>
struct Impact {
  W instant;  ///< Negative if the boxes overlap at the start.
  Time<W> time;
  bool on_x;
  bool corner;  ///< Both axes enter at once.
};

template <class W>
struct Path {
  Leg<W> x, y;

  constexpr Path(const Rect<W>& mover, W delta_x, W delta_y)
      : x(mover.x, delta_x, delta_y), y(mover.y, delta_y, delta_x) {}

  constexpr const Leg<W>& operator[](Axis axis) const { return axis == Axis::x ? x : y; }

  /// Boxes overlap while both axes do: from the later entry to the earlier exit.
  constexpr std::optional<Impact<W>> impact(const Rect<W>& wall) const {
    const Crossing<W> in_x = x.cross(wall.x);
    const Crossing<W> in_y = y.cross(wall.y);
    if (in_x.entry >= in_y.exit || in_y.entry >= in_x.exit) return std::nullopt;
    const bool on_x = in_x.entry > in_y.entry;
    const W instant = std::max(in_x.entry, in_y.entry);
    if constexpr (std::integral<W>) {
      const Fraction time{choose(on_x, in_x.time.numerator, in_y.time.numerator),
                          choose(on_x, in_x.time.denominator, in_y.time.denominator)};
      return Impact<W>{instant, time, on_x, in_x.entry == in_y.entry};
    } else {
      // A stalled axis slides along the face, and must not be caught on that face's end.
      if ((in_y.stalled && on_x) || (in_x.stalled && !on_x)) return std::nullopt;
      return Impact<W>{instant, instant, on_x, in_x.entry == in_y.entry};
    }
  }
};

}  // namespace graze::detail
