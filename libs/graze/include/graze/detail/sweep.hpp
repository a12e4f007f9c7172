// When a moving box enters and leaves a wall. Floating-point numbers are never multiplied here or elsewhere
// in graze, so a compiler has nothing to fuse into a multiply-add, and results are the same on every
// processor.
#pragma once

#include <algorithm>
#include <limits>
#include <optional>

#include "geometry.hpp"

namespace graze::detail {

/// One axis of a move, mirrored if need be so that it runs towards larger numbers.
///
/// Its instants can be compared with the other axis's. In floating point an instant is distance / speed. For
/// integers it is that times both speeds, which is whole: distance * the other axis's speed.
template <class W>
class Leg {
 public:
  static constexpr W already = -1;
  static constexpr W never = std::numeric_limits<W>::max();

  constexpr Leg(Extent<W> mover, W delta, W other_delta)
      : from_(mover),
        to_{mover.start + delta, mover.size},
        speed_(magnitude(delta)),
        scale_(other_delta == 0 ? 1 : magnitude(other_delta)),
        backwards_(delta < 0) {}

  constexpr W destination() const { return to_.start; }

  /// The sign of the normal of any face that this leg runs into.
  constexpr int normal() const { return backwards_ ? 1 : -1; }

  /// The edge that comes first in the direction of travel; of a wall, the face that is run into.
  constexpr W rear(Extent<W> extent) const { return backwards_ ? -extent.end() : extent.start; }
  constexpr W front(Extent<W> extent) const { return backwards_ ? -extent.start : extent.end(); }

  /// Whether the move overlaps or runs into `wall` on this axis. Edges decide this, not rounded times, so a
  /// move that reaches nothing cannot end inside anything.
  constexpr bool reaches(Extent<W> wall) const {
    return rear(from_) < front(wall) && (speed_ == 0 ? front(to_) > rear(wall) : front(to_) >= rear(wall));
  }

  /// When the overlap with a wall that it reaches begins.
  constexpr W entry(Extent<W> wall) const { return front(from_) > rear(wall) ? already : instant(gap(wall)); }

  /// When that overlap ends.
  constexpr W exit(Extent<W> wall) const {
    return rear(to_) < front(wall) ? never : instant(covered(rear(from_), rear(to_), front(wall)));
  }

  /// The entry as a part of the whole move.
  constexpr Time<W> time(Extent<W> wall) const {
    if constexpr (std::integral<W>) {
      return {gap(wall), speed_};
    } else {
      return instant(gap(wall));
    }
  }

  /// Where the mover starts once `wall` has stopped it. Rounding never takes it outside the move.
  constexpr W stop(Extent<W> wall) const {
    const W flush = from_.flush_with(wall, normal());
    return backwards_ ? flush : std::clamp(flush, from_.start, to_.start);
  }

 private:
  constexpr W gap(Extent<W> wall) const { return covered(front(from_), front(to_), rear(wall)); }

  /// How much of the move is done when an edge that runs from `from` to `to` is at `mark`.
  constexpr W covered(W from, W to, W mark) const {
    if constexpr (std::floating_point<W>) {
      if (mark == from) return 0;
      if (mark == to || mark - from > speed_) return speed_;
    }
    return mark - from;
  }

  constexpr W instant(W distance) const {
    if constexpr (std::integral<W>) {
      return distance * scale_;
    } else {
      return distance / speed_;
    }
  }

  Extent<W> from_, to_;
  W speed_, scale_;
  bool backwards_;
};

template <class W>
struct Impact {
  W instant;  ///< Leg::already if the boxes overlap at the start.
  Axis axis;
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
    if (!x.reaches(wall.x) || !y.reaches(wall.y)) return std::nullopt;
    const W entry_x = x.entry(wall.x);
    const W entry_y = y.entry(wall.y);
    if (entry_x >= y.exit(wall.y) || entry_y >= x.exit(wall.x)) return std::nullopt;
    return Impact<W>{std::max(entry_x, entry_y), entry_x > entry_y ? Axis::x : Axis::y, entry_x == entry_y};
  }
};

}  // namespace graze::detail
