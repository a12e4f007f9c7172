// graze: moving platforms.
//
// `walls` is any range of boxes, or what walls.hpp and tiles.hpp make. Braces take their type from it.
#pragma once

#include "detail/braces.hpp"
#include "detail/carry.hpp"
#include "detail/source.hpp"
#include "results.hpp"

namespace graze {

/// What becomes of `rider` when a platform moves from `before` to `after`: {box, hits, stuck}. Call it for
/// each platform that has moved, and then make the rider's own move.
///
///     const auto carried = aabb_carry(hero, lift_before, lift, walls);
///     hero = carried.stuck ? spawn : carried.box;
///
/// A rider that stands on the platform goes along with it. One in its way is pushed to where the face that
/// met it ends up. Either slides along `walls`, which may hold the platform itself. `stuck` is true if the
/// rider is crushed, or refused as by aabb_move, or if `before` and `after` differ in size.
///
/// A `one_way` platform only carries and lifts, and never crushes. `on_hit` is as in aabb_move.
template <class T = void, detail::WallsIn<T> Walls, class OnHit = detail::Unheard>
[[nodiscard]] constexpr MoveResult<detail::NumberOf<Walls>> aabb_carry(
    const Box<detail::NumberOf<Walls>>& rider, const Box<detail::NumberOf<Walls>>& before,
    const Box<detail::NumberOf<Walls>>& after, Walls&& walls, Response platform = Response::slide,
    OnHit on_hit = {}) {
  return detail::carry(rider, before, after, detail::read(walls), platform, on_hit);
}

}  // namespace graze
