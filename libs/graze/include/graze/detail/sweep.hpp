// One box against one wall.
#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "../results.hpp"
#include "geometry.hpp"
#include "path.hpp"

namespace graze::detail {

template <class W>
constexpr W push_length(const Rect<W>& from, const Rect<W>& to) {
  return magnitude(to.x.start - from.x.start) + magnitude(to.y.start - from.y.start);
}

/// Whether the push to `a` beats the push to `b`: shorter, then more vertical, then up, then left.
template <class W>
constexpr bool is_better_push(const Rect<W>& from, const Rect<W>& a, const Rect<W>& b) {
  const auto rank = [&](const Rect<W>& to) {
    return std::array{push_length(from, to), magnitude(to.x.start - from.x.start),
                      magnitude(to.y.start - from.y.start), to.y.start, to.x.start};
  };
  return rank(a) < rank(b);
}

/// The best of the four places flush against `wall`.
template <class W>
constexpr Rect<W> nearest_outside(const Rect<W>& mover, const Rect<W>& wall) {
  const auto flush = [&](Axis axis, int side) {
    Rect<W> place = mover;
    place[axis].start = mover[axis].flush_with(wall[axis], side);
    return place;
  };
  Rect<W> best = flush(Axis::x, -1);
  for (const Rect<W>& place : {flush(Axis::x, 1), flush(Axis::y, -1), flush(Axis::y, 1)}) {
    if (is_better_push(mover, place, best)) best = place;
  }
  return best;
}

/// The offset that, added to `from` and rounded, gets at least as far as `to`.
template <class W>
constexpr W push_between(W from, W to) {
  return to < from ? addend_up_to(from, to) : addend_down_to(from, to);
}

template <class T>
constexpr SweepHit<T> hit_from_inside(const Box<T>& mover, const Box<T>& wall) {
  const auto inside = to_rect(mover);
  const auto outside = nearest_outside(inside, to_rect(wall));
  const Axis axis = outside.x.start == inside.x.start ? Axis::y : Axis::x;
  const auto push = static_cast<T>(push_between(inside[axis].start, outside[axis].start));
  return {along(axis, static_cast<T>(push < 0 ? -1 : 1)), {}, along(axis, push)};
}

template <class T>
constexpr std::optional<SweepHit<T>> careful_sweep(const Box<T>& mover, const Vec<T>& delta,
                                                   const Box<T>& wall) {
  if (!to_rect(mover).solid() || !to_rect(wall).solid() || !in_range(delta)) return std::nullopt;
  const Path<Wide<T>> path(to_rect(mover), delta.x, delta.y);
  const auto impact = path.impact(to_rect(wall));
  if (!impact.happens) return std::nullopt;
  if (impact.instant < 0) return hit_from_inside(mover, wall);
  return SweepHit<T>{path.template normal<T>(impact.on_x), impact.moment.time()};
}

/// A wall that is clear of the rectangle around the whole move costs one branch.
template <std::integral T>
constexpr std::optional<SweepHit<T>> sweep(const Box<T>& mover, const Vec<T>& delta, const Box<T>& wall) {
  const auto margins = [](Extent<std::int64_t> from, std::int64_t by, Extent<std::int64_t> other) {
    const std::int64_t back = by & (by >> 63);
    return (from.end() + by - back - other.start) | (other.end() - from.start - back);
  };
  const auto from = to_rect(mover);
  const auto target = to_rect(wall);
  if ((margins(from.x, delta.x, target.x) | margins(from.y, delta.y, target.y)) < 0) return std::nullopt;
  return careful_sweep(mover, delta, wall);
}

/// The textbook's quotients settle all but bad input and close calls. `room` is the wall's clearance.
template <std::floating_point F>
constexpr std::optional<SweepHit<F>> quick_sweep(const Box<F>& mover, const Vec<F>& delta, const Box<F>& wall,
                                                 F room) {
  const F least =
      std::min(std::min(std::min(mover.width, mover.height), std::min(wall.width, wall.height)), -room);
  const F bulk =
      (magnitude(mover.left) + mover.width + magnitude(wall.left) + wall.width + magnitude(delta.x)) +
      (magnitude(mover.top) + mover.height + magnitude(wall.top) + wall.height + magnitude(delta.y));
  if (!(least > 0 && in_range(bulk))) return careful_sweep(mover, delta, wall);

  const auto cross = [](Extent<F> from, F by, Extent<F> other) {
    if (by == 0) return Crossing<F>{already<F>, never<F>};
    const F at_start = (other.start - from.end()) / by;
    const F at_end = (other.end() - from.start) / by;
    return Crossing<F>{std::min(at_start, at_end), std::max(at_start, at_end)};
  };
  const Crossing<F> x = cross(to_rect(mover).x, delta.x, to_rect(wall).x);
  const Crossing<F> y = cross(to_rect(mover).y, delta.y, to_rect(wall).y);
  const F time = std::max(x.entry, y.entry);
  if (time > 0 && time < std::min(std::min(x.exit, y.exit), F{1}))
    return SweepHit<F>{normal_against<F>(delta, x.entry > y.entry), time};
  // One axis leaves before the other enters. Both go on past that exit by more than any rounding.
  const F exit = std::min(x.exit, y.exit);
  const F blur = share(bulk, 16 * std::numeric_limits<F>::epsilon(), F{1});
  const F speed = magnitude(choose(x.exit < y.exit, delta.x, delta.y));
  if (exit < time && speed > 0 && exit + blur / speed < 1) return std::nullopt;
  return careful_sweep(mover, delta, wall);
}

template <std::floating_point F>
constexpr std::optional<SweepHit<F>> sweep(const Box<F>& mover, const Vec<F>& delta, const Box<F>& wall) {
  const Box<F> end{mover.left + delta.x, mover.top + delta.y, mover.width, mover.height};
  const F room = around(to_rect(mover), to_rect(end)).clearance(to_rect(wall));
  if (room > 0) return std::nullopt;
  return quick_sweep(mover, delta, wall, room);
}

/// Two boxes that move at once, as one that moves by the difference.
template <class T>
constexpr std::optional<MeetHit<T>> meet(const Box<T>& a, Vec<T> a_delta, const Box<T>& b, Vec<T> b_delta) {
  using W = Wide<T>;
  const Path<W> a_path(to_rect(a), a_delta.x, a_delta.y);
  const Path<W> b_path(to_rect(b), b_delta.x, b_delta.y);
  const Path<W> relative(to_rect(a), W{a_delta.x} - b_delta.x, W{a_delta.y} - b_delta.y);
  if (!to_rect(a).solid() || !to_rect(b).solid() || !a_path.in_range() || !b_path.in_range() ||
      !relative.in_range())
    return std::nullopt;

  const auto impact = relative.impact(to_rect(b));
  // The difference is rounded, so it can miss a touch that the two sums make.
  if (!impact.happens && !a_path.destination().overlaps(b_path.destination())) return std::nullopt;
  const bool apart = impact.happens && impact.instant >= 0;
  const Moment<W> moment = apart ? impact.moment : Moment<W>{impact.happens ? W{0} : W{1}, 1};
  Rect<W> first = a_path.at(moment);
  const Rect<W> second = b_path.at(moment);
  Vec<T> normal = relative.template normal<T>(impact.on_x);
  if (!apart) normal = hit_from_inside(to_box<T>(first), to_box<T>(second)).normal;
  const Axis axis = normal.x != 0 ? Axis::x : Axis::y;
  first[axis].start = first[axis].flush_with(second[axis], on(axis, normal) < 0 ? -1 : 1);
  if (!first.in_range() || !second.in_range()) return std::nullopt;
  return MeetHit<T>{to_box<T>(first), to_box<T>(second), normal, moment.time()};
}

}  // namespace graze::detail
