// graze: moving a box among walls.
//
// `walls` is any range of boxes, or what walls.hpp, tiles.hpp and grid.hpp make. Braces take their type from
// it.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>

#include "detail/mistakes.hpp"
#include "detail/move.hpp"
#include "detail/source.hpp"
#include "results.hpp"

namespace graze {

/// Moves `mover` by `delta`, and responds to each wall that it meets: {box, hits, stuck}.
///
///     const auto moved = aabb_move(hero, {run, fall}, walls);
///     hero = moved.box;
///
/// `box` is never inside a solid wall, catches on no seam, and depends on no order of `walls`. A mover that
/// starts inside is first pushed out the short way. If there is no room for that, or any input or the result
/// is out of range, `stuck` is true and `box` is `mover`.
///
/// `on_hit(const MoveHit<T>&)` hears of every contact in order, walls that are crossed or that tie included.
/// It may change a wall's response, to take a coin or break a brick, but must not add or remove walls.
template <class T = void, detail::WallsIn<T> Walls, class OnHit = detail::Unheard>
[[nodiscard]] constexpr MoveResult<detail::NumberOf<Walls>> aabb_move(
    const Box<detail::NumberOf<Walls>>& mover, const Vec<detail::NumberOf<Walls>>& delta, Walls&& walls,
    OnHit on_hit = {}) noexcept(detail::RunsNoUserCode<Walls, OnHit>) {
  auto&& callback = detail::hit_callback<MoveHit<detail::NumberOf<Walls>>>(on_hit);
  return detail::move(mover, delta, detail::read(walls), callback);
}

/// Where `mover` first stops as it moves by `delta`: {box, normal, time, wall}; nothing if its way is clear.
///
///     if (const auto hit = aabb_cast(arrow, velocity, walls))
///       arrow = hit->box;
///
/// `box` is flush with the wall, rounded along it, and inside no solid wall. A mover that starts inside is a
/// hit at time 0, pushed out as by aabb_move; with no room for that, `normal` is zero and `box` is `mover`.
template <class T = void, detail::WallsIn<T> Walls>
[[nodiscard]] constexpr std::optional<CastHit<detail::NumberOf<Walls>>> aabb_cast(
    const Box<detail::NumberOf<Walls>>& mover, const Vec<detail::NumberOf<Walls>>& delta, Walls&& walls) {
  return detail::cast(mover, delta, detail::read(walls));
}

// The same for walls in braces.

template <detail::Coordinate T = std::int32_t>
[[nodiscard]] constexpr MoveResult<T> aabb_move(const Box<T>& mover, const Vec<T>& delta,
                                                std::initializer_list<Box<T>> walls) noexcept {
  detail::Unheard unheard;
  return detail::move(mover, delta, detail::read(walls), unheard);
}

template <detail::Coordinate T = std::int32_t>
[[nodiscard]] constexpr std::optional<CastHit<T>> aabb_cast(const Box<T>& mover, const Vec<T>& delta,
                                                            std::initializer_list<Box<T>> walls) noexcept {
  return detail::cast(mover, delta, detail::read(walls));
}

}  // namespace graze
