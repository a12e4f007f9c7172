// When a moving box enters and leaves a wall.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <limits>

#include "geometry.hpp"

namespace graze::detail {

template <class T>
inline constexpr std::array<Vec<T>, 8> normals{
    {{0, -1}, {0, 1}, {0, -1}, {0, 1}, {-1, 0}, {-1, 0}, {1, 0}, {1, 0}}};

/// The normal of the face that a move by `delta` runs into on one axis.
template <class T, class W>
constexpr Vec<T> normal_against(Vec<W> delta, bool on_x) {
  return normals<T>[4 * std::size_t{on_x} + 2 * std::size_t{delta.x < 0} + std::size_t{delta.y < 0}];
}

/// Times within a move are compared as instants. In floating point an instant is distance / speed. For
/// integers it is that times both axes' speeds, which is whole: distance * the other axis's speed.
template <class W>
inline constexpr W already = -1;
template <class W>
// NOLINTNEXTLINE(bugprone-dynamic-static-initializers): a constexpr variable never is.
inline constexpr W never = std::numeric_limits<W>::max();

/// A time that both axes can measure off: one of them has gone `distance` of its `length`.
template <class W>
struct Moment {
  W distance = 0, length = 1;

  constexpr Time<W> time() const {
    if constexpr (std::integral<W>) {
      return {distance, length};
    } else {
      return distance / length;
    }
  }
};

/// When a move overlaps a wall on one axis; by default, not at all.
template <class W>
struct Crossing {
  W entry = never<W>;  ///< Negative if it overlaps from the start.
  W exit = already<W>;
  W distance = -1;  ///< How far the axis has gone at the entry.
};

/// One axis of a move. A wall halts or mirrors only the axis that meets it, at a place that is known exactly,
/// so each axis starts afresh from its own last wall and the other is never rounded.
template <class W>
class Leg {
 public:
  constexpr Leg(Extent<W> mover, W delta, W other_delta)
      : from_(mover),
        to_{mover.start + delta, mover.size},
        delta_(delta),
        scale_(std::max<W>(magnitude(other_delta), 1)) {}

  constexpr Extent<W> from() const { return from_; }
  constexpr Extent<W> to() const { return to_; }
  constexpr W delta() const { return delta_; }
  constexpr W speed() const { return magnitude(delta_); }
  constexpr W done() const { return done_; }  ///< The distance gone before from().

  /// Ends at `start` itself, which the sum of a rounded delta may miss.
  constexpr void aim_at(W start) { to_.start = start; }

  constexpr void halt(W start) {
    from_.start = to_.start = start;
    delta_ = 0;
  }

  constexpr void mirror(W start, W distance) {
    to_.start = start - (to_.start - start);
    from_.start = start;
    delta_ = -delta_;
    done_ = distance;
    mirrored_ = true;
  }

  /// Whether the last bounce was at `start` too, but for rounding. A ball that just fits would never be done.
  constexpr bool wedged(W start) const {
    const W rounding = share<W>(magnitude(start) + from_.size, 4 * std::numeric_limits<W>::epsilon(), 1);
    return mirrored_ && magnitude(start - from_.start) <= rounding;
  }

  /// The sign of the normal of any face that this leg runs into.
  constexpr int normal() const { return 2 * static_cast<int>(delta_ < 0) - 1; }

  /// Orders walls by the face that this leg would run into, nearest first.
  constexpr W depth(Extent<W> wall) const { return delta_ < 0 ? -wall.end() : wall.start; }

  constexpr W instant(W distance) const { return std::integral<W> ? distance * scale_ : distance / speed(); }

  /// When a fresh leg has added `offset` to its start.
  constexpr W signed_instant(W offset) const {
    return std::integral<W> ? offset * (static_cast<W>(-normal()) * scale_) : offset / delta_;
  }

  /// Edges decide whether the wall is reached and left, not rounded times, so a move that is told of no hit
  /// cannot end inside a wall.
  constexpr Crossing<W> cross(Extent<W> wall) const {
    if (delta_ == 0) return from_.overlaps(wall) ? Crossing<W>{already<W>, never<W>} : Crossing<W>{};
    const W to_start = wall.start - from_.end();
    const W to_end = wall.end() - from_.start;
    const W in = choose(delta_ < 0, W{0} - to_end, to_start);
    const W out = choose(delta_ < 0, W{0} - to_start, to_end);
    W distance = done_ + in;
    if constexpr (std::integral<W>) {
      if (out <= 0 || distance > speed()) return {};
      return {instant(distance | (in >> 63)), instant(std::min(done_ + out, speed() + 1)), distance};
    } else {
      const W room = clearance(wall);
      if (out <= 0 || room > 0) return {};
      if (in < 0) return {already<W>, instant(done_ + out)};
      if (in > 0 && (room == 0 || distance > speed())) distance = speed();
      return {instant(distance), instant(done_ + out), distance};
    }
  }

  /// Whether the mover has come out of the other side of `wall` by `instant`.
  constexpr bool passed(Extent<W> wall, const Crossing<W>& crossing, W instant) const {
    return crossing.exit <= instant && (std::integral<W> || !to_.overlaps(wall));
  }

  /// Whether it presses on `wall` by so little that its edge rounds to the same place.
  constexpr bool stalled(Extent<W> wall, const Crossing<W>& crossing) const {
    return crossing.distance == 0 && clearance(wall) == 0;
  }

  /// Where the mover starts once `wall` has stopped it. Rounding never takes it outside the move.
  constexpr W stop(Extent<W> wall) const {
    if constexpr (std::integral<W>) return choose(delta_ < 0, wall.end(), wall.start - from_.size);
    if (delta_ < 0) return wall.end();
    if (from_.end() == wall.start) return from_.start;
    if (to_.end() == wall.start) return to_.start;
    return std::clamp(from_.flush_with(wall, -1), from_.start, to_.start);
  }

  /// Where the mover starts at `moment`. Integers are rounded back towards from().
  constexpr W at(Moment<W> moment) const {
    if (delta_ == 0 || moment.distance == 0) return from_.start;
    if (moment.distance == moment.length) return to_.start;
    const W gone = std::max<W>(share(speed(), moment.distance, moment.length) - done_, 0);
    return choose(delta_ < 0, std::max(from_.start - gone, to_.start),
                  std::min(from_.start + gone, to_.start));
  }

 private:
  /// The distance between `wall` and all that the leg covers: 0 if they touch, less if they overlap.
  constexpr W clearance(Extent<W> wall) const {
    return std::max(wall.start - (std::max(from_.start, to_.start) + from_.size),
                    std::min(from_.start, to_.start) - wall.end());
  }

  Extent<W> from_, to_;
  W delta_;
  W scale_;
  W done_ = 0;
  bool mirrored_ = false;
};

template <class W>
struct Impact {
  bool happens = false;
  W instant{};  ///< Negative if the boxes overlap at the start.
  Moment<W> moment{};
  bool on_x = false;
  bool corner = false;  ///< Both axes enter at once.

  constexpr Axis axis() const { return on_x ? Axis::x : Axis::y; }
};

template <class W>
struct Path {
  Leg<W> x, y;
  W end;  ///< The instant at which the move is over.

  constexpr Path(const Rect<W>& mover, W delta_x, W delta_y)
      : x(mover.x, delta_x, delta_y),
        y(mover.y, delta_y, delta_x),
        end(std::integral<W> ? std::max<W>(x.speed(), 1) * std::max<W>(y.speed(), 1) : 1) {}

  constexpr Path(const Rect<W>& from, const Rect<W>& to)
      : Path(from, to.x.start - from.x.start, to.y.start - from.y.start) {
    x.aim_at(to.x.start);
    y.aim_at(to.y.start);
  }

  constexpr Leg<W>& operator[](Axis axis) { return axis == Axis::x ? x : y; }
  constexpr const Leg<W>& operator[](Axis axis) const { return axis == Axis::x ? x : y; }
  constexpr bool in_range() const { return detail::in_range(x.delta()) && detail::in_range(y.delta()); }
  constexpr Rect<W> destination() const { return {x.to(), y.to()}; }
  constexpr Bounds<W> bounds() const { return around(Rect<W>{x.from(), y.from()}, destination()); }
  constexpr Rect<W> at(Moment<W> moment) const {
    return {{x.at(moment), x.from().size}, {y.at(moment), y.from().size}};
  }

  template <class T>
  constexpr Vec<T> normal(bool on_x) const {
    return normal_against<T>(Vec<W>{x.delta(), y.delta()}, on_x);
  }

  /// Boxes overlap while both axes do: from the later entry to the earlier exit. A wall that was left by the
  /// instant `since` does not count.
  constexpr Impact<W> impact(const Rect<W>& wall, W since = already<W>) const {
    const Crossing<W> in_x = x.cross(wall.x);
    const Crossing<W> in_y = y.cross(wall.y);
    if (in_x.entry == never<W> || in_y.entry == never<W>) return {};
    if (y.passed(wall.y, in_y, std::max(in_x.entry, since)) ||
        x.passed(wall.x, in_x, std::max(in_y.entry, since)))
      return {};
    const bool on_x = in_x.entry > in_y.entry;
    if constexpr (std::floating_point<W>) {
      // A stalled axis slides along the face, and must not be caught on that face's end.
      if ((y.stalled(wall.y, in_y) && on_x) || (x.stalled(wall.x, in_x) && !on_x)) return {};
    }
    const Moment<W> moment{choose(on_x, in_x.distance, in_y.distance), choose(on_x, x.speed(), y.speed())};
    return {true, std::max(in_x.entry, in_y.entry), moment, on_x, in_x.entry == in_y.entry};
  }
};

/// The part of a path on which walls are sought. A search brings `until` forward as it finds them.
template <class W>
struct Stretch {
  const Path<W>& path;
  W since, until;
};

}  // namespace graze::detail
