// graze: forgiving a corner that is missed by a few pixels.
//
// `walls` is any range of boxes, or what walls.hpp, tiles.hpp and grid.hpp make. Braces take their type from
// it.
#pragma once

#include "detail/mistakes.hpp"
#include "detail/nudge.hpp"
#include "detail/source.hpp"

namespace graze {

/// `mover`, shifted the least that takes its move by `delta` round the corner straight ahead; unchanged if no
/// shift within `reach` gets it farther. Call it just before aabb_move.
///
///     if (velocity.y < 0) hero = aabb_nudge(hero, velocity, walls, {4, 0});
///     const auto moved = aabb_move(hero, velocity, walls);
///
/// `reach.x` is how far it may step sideways to get on up or down, and `reach.y` how far it may step up or
/// down to get on sideways. The step itself passes through no wall. A tie goes to left or up.
template <class T = void, detail::WallsIn<T> Walls>
[[nodiscard]] constexpr Box<detail::NumberOf<Walls>> aabb_nudge(const Box<detail::NumberOf<Walls>>& mover,
                                                                const Vec<detail::NumberOf<Walls>>& delta,
                                                                Walls&& walls,
                                                                const Vec<detail::NumberOf<Walls>>& reach) {
  return detail::nudge(mover, delta, detail::read(walls), reach);
}

}  // namespace graze
