// graze: collisions between axis-aligned boxes of std::int32_t, float or double. See README.md.
// This header has the queries on a pair of boxes, and brings in move.hpp and ray.hpp.
//
// Every query is constexpr, allocates nothing and keeps no state. All follow the same rules:
// - Boxes that only touch do not overlap.
// - An empty box (width or height <= 0) is not there: it overlaps, hits and blocks nothing.
// - Input out of range is refused, as each function describes. In range are all integer boxes whose right and
//   bottom edges fit std::int32_t, floats within +-1e37 and doubles within +-1e307; NaN is not.
#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <optional>
#include <span>

#include "detail/geometry.hpp"
#include "detail/mistakes.hpp"
#include "detail/sweep.hpp"
#include "move.hpp"
#include "ray.hpp"
#include "results.hpp"

namespace graze {

/// Whether the boxes share some area. False if either is empty or out of range, so `aabb_overlaps(box, box)`
/// tells whether a box can collide at all.
///
///     if (aabb_overlaps(hero, spikes))
///       respawn();
template <detail::Coordinate T = std::int32_t>
[[nodiscard]] constexpr bool aabb_overlaps(const Box<T>& a, const Box<T>& b) noexcept {
  const auto first = detail::to_rect(a);
  const auto second = detail::to_rect(b);
  return first.overlaps(second) && first.solid() && second.solid();
}

/// Whether `point` is in `box`. The left and top edges are in, and the right and bottom ones out, so a point
/// on a seam is in exactly one tile.
///
///     if (aabb_contains(button, mouse))
///       highlight();
template <detail::Coordinate T = std::int32_t>
[[nodiscard]] constexpr bool aabb_contains(const Box<T>& box, const Vec<T>& point) noexcept {
  const auto rect = detail::to_rect(box);
  return rect.contains({point.x, point.y}) && rect.solid();
}

/// The shortest push, on one axis, that takes `mover` out of `wall`; nothing unless they overlap. A tie goes
/// to y, then to up or left. Adding the push to the mover's position frees it, in floating point too.
///
///     if (const auto push = aabb_resolve(crate, door))
///       crate = {crate.left + push->x, crate.top + push->y, crate.width, crate.height};
template <detail::Coordinate T = std::int32_t>
[[nodiscard]] constexpr std::optional<Vec<T>> aabb_resolve(const Box<T>& mover, const Box<T>& wall) noexcept {
  if (!aabb_overlaps(mover, wall)) return std::nullopt;
  return detail::hit_from_inside(mover, wall).overlap;
}

/// The first touch of `mover` with `wall` as it moves by `delta`: {normal, time, overlap}. For the place, use
/// aabb_cast: `delta * time` is rounded, and can end inside the wall.
///
///     const auto hit = aabb_sweep(hero, velocity, beetle);
///     if (hit && hit->normal.y < 0) squash();
///
/// An exact corner hit is vertical. A move that ends flush against a face hits at time 1. Sliding along a
/// face, leaving it or grazing a corner is no hit. Starting inside is a hit at time 0 with aabb_resolve's
/// push as `overlap`. Input out of range gives nothing.
template <detail::Coordinate T = std::int32_t>
[[nodiscard]] constexpr std::optional<SweepHit<T>> aabb_sweep(const Box<T>& mover, const Vec<T>& delta,
                                                              const Box<T>& wall) noexcept {
  return detail::sweep(mover, delta, wall);
}

/// The first touch of two boxes that both move: {a, b, normal, time}, with the two flush against each other.
///
///     if (const auto hit = aabb_meet(shot, shot_velocity, ship, ship_velocity))
///       explode(hit->b);
///
/// The edge rules are aabb_sweep's; if they start overlapping, `a` is pushed out. The difference of the two
/// moves must be in range too.
template <detail::Coordinate T = std::int32_t>
[[nodiscard]] constexpr std::optional<MeetHit<T>> aabb_meet(const Box<T>& a, const Vec<T>& a_delta,
                                                            const Box<T>& b, const Vec<T>& b_delta) noexcept {
  return detail::meet(a, a_delta, b, b_delta);
}

/// The smallest box that contains all of `boxes` that are not empty. A zero box at the origin if there are
/// none, or if any of them or the result is out of range.
///
///     const auto view = aabb_union(players);
///     const auto both = aabb_union({hero, sword});
template <class Boxes, detail::Coordinate T = decltype(detail::ItemOf<const Boxes>::left)>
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
