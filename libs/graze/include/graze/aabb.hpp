// graze: collisions between axis-aligned boxes of std::int32_t, float or double. See README.md.
//
// Every function is constexpr, allocates nothing and keeps no state. All follow the same rules:
// - Boxes that only touch do not overlap.
// - An empty box (width or height <= 0) is not there: it overlaps, hits and blocks nothing.
// - Input out of range is refused, as each function describes. In range are all integer boxes whose right and
//   bottom edges fit std::int32_t, floats within +-1e37 and doubles within +-1e307; NaN is not.
#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <limits>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>

#include "detail/geometry.hpp"
#include "detail/push_out.hpp"
#include "detail/results.hpp"
#include "detail/slide.hpp"
#include "detail/sweep.hpp"

namespace graze {

/// Whether the boxes share some area. False if either is empty or out of range, so `aabb_overlaps(box, box)`
/// tells whether a box can collide at all.
template <detail::Coordinate T = std::int32_t>
[[nodiscard]] constexpr bool aabb_overlaps(const Box<T>& a, const Box<T>& b) noexcept {
  const auto first = detail::to_rect(a);
  const auto second = detail::to_rect(b);
  return first.overlaps(second) && first.solid() && second.solid();
}

/// The shortest push, on one axis, that takes `mover` out of `wall`; nothing unless they overlap. A tie goes
/// to y, then to up or left. Adding the push to the mover's position frees it, in floating point too.
template <detail::Coordinate T = std::int32_t>
[[nodiscard]] constexpr std::optional<Vec<T>> aabb_resolve(const Box<T>& mover, const Box<T>& wall) noexcept {
  if (!aabb_overlaps(mover, wall)) return std::nullopt;
  return detail::hit_from_inside(mover, wall).overlap;
}

/// The first touch of `mover` with `wall` as it moves by `delta`: {normal, time, overlap}.
///
/// An exact corner hit is vertical. A move that ends flush against a face hits at time 1. Sliding along a
/// face, leaving it or grazing a corner is no hit. Starting inside is a hit at time 0 with aabb_resolve's
/// push as `overlap`. Input out of range gives nothing.
template <detail::Coordinate T = std::int32_t>
[[nodiscard]] constexpr std::optional<detail::SweepHit<T>> aabb_sweep(const Box<T>& mover,
                                                                      const Vec<T>& delta,
                                                                      const Box<T>& wall) noexcept {
  const auto from = detail::to_rect(mover);
  const auto target = detail::to_rect(wall);
  using W = detail::Wide<T>;
  if (detail::out_of_reach<W>(from, delta.x, delta.y, target)) return std::nullopt;
  if (!from.solid() || !target.solid() || !detail::in_range(delta.x) || !detail::in_range(delta.y))
    return std::nullopt;

  const detail::Path<W> path(from, delta.x, delta.y);
  const auto impact = path.impact(target);
  if (!impact.happens) return std::nullopt;
  if (impact.instant < 0) return detail::hit_from_inside(mover, wall);
  return detail::SweepHit<T>{{static_cast<T>(detail::choose(impact.on_x, path.x.normal(), 0)),
                              static_cast<T>(detail::choose(impact.on_x, 0, path.y.normal()))},
                             impact.time};
}

/// Moves `mover` by `delta`, sliding along the walls that it meets: {box, hits, stuck}.
///
/// `box` is never inside a wall, and depends neither on the order of `walls` nor on seams between them. Each
/// hit is as in aabb_sweep, with `time` counted over the whole move and `wall` an index into `walls`.
/// A mover that starts inside is first pushed out the short way. If that fails, or any input or the result is
/// out of range, `stuck` is true and `box` is `mover`.
template <detail::Coordinate T = std::int32_t>
[[nodiscard]] constexpr detail::MoveResult<T> aabb_move(
    const Box<T>& mover, const Vec<T>& delta, std::type_identity_t<std::span<const Box<T>>> walls) noexcept {
  const detail::MoveResult<T> refused{mover, {}, true};
  const auto in_range = [](const Box<T>& box) { return detail::to_rect(box).in_range(); };
  if (!in_range(mover) || !detail::in_range(delta.x) || !detail::in_range(delta.y) ||
      !std::all_of(walls.begin(), walls.end(), in_range))
    return refused;

  detail::Move<T> move(mover, detail::to_rect(mover).empty() ? walls.first(0) : walls);
  if (!move.get_free()) return refused;
  move.travel(delta);
  if (!move.place().in_range()) return refused;
  return {detail::to_box<T>(move.place()), move.hits(), false};
}

template <detail::Coordinate T = std::int32_t>
[[nodiscard]] constexpr detail::MoveResult<T> aabb_move(const Box<T>& mover, const Vec<T>& delta,
                                                        std::initializer_list<Box<T>> walls) noexcept {
  return aabb_move(mover, delta, std::span<const Box<T>>(walls.begin(), walls.size()));
}

/// The smallest box that contains all of `boxes` that are not empty. A zero box at the origin if there are
/// none, or if any of them or the result is out of range.
template <class Boxes, detail::Coordinate T = decltype(std::data(std::declval<const Boxes&>())->left)>
[[nodiscard]] constexpr Box<T> aabb_union(const Boxes& boxes) noexcept {
  using W = detail::Wide<T>;
  Vec<W> low{std::numeric_limits<W>::max(), std::numeric_limits<W>::max()};
  Vec<W> high{-low.x, -low.y};
  for (const Box<T>& box : boxes) {
    const auto rect = detail::to_rect(box);
    if (!rect.in_range()) return {};
    if (rect.empty()) continue;
    low = {std::min(low.x, rect.x.start), std::min(low.y, rect.y.start)};
    high = {std::max(high.x, rect.x.end()), std::max(high.y, rect.y.end())};
  }
  if (high.x < low.x) return {};
  const detail::Rect<W> all{{low.x, detail::addend_down_to(low.x, high.x)},
                            {low.y, detail::addend_down_to(low.y, high.y)}};
  return all.in_range() ? detail::to_box<T>(all) : Box<T>{};
}

template <detail::Coordinate T = std::int32_t>
[[nodiscard]] constexpr Box<T> aabb_union(std::initializer_list<Box<T>> boxes) noexcept {
  return aabb_union(std::span<const Box<T>>(boxes.begin(), boxes.size()));
}

}  // namespace graze
