// graze: moving platforms.
//
// `walls` is any range of boxes, or what walls.hpp, tiles.hpp and grid.hpp make. Braces take their type from
// it.
#pragma once

#include <concepts>
#include <initializer_list>

#include "detail/carry.hpp"
#include "detail/mistakes.hpp"
#include "detail/source.hpp"
#include "results.hpp"

namespace graze {

/// A platform's step in one frame. A `one_way` platform only carries and lifts, and never crushes. An
/// `ignore` one does nothing, and nor does a `cross` one unless it carries what is `within` it.
///
///     const Platform lift{lift_before, lift_now};
///     const Platform door{door_before, door_now, Response::slide, Carries::nobody};
///     const Platform raft{raft_before, raft_now, Response::cross, Carries::within};
template <class T>
struct Platform {
  Box<T> before{}, after{};
  Response response = Response::slide;
  Carries carries = Carries::standing;
};

template <class T>
Platform(Box<T>, Box<T>, Response = {}, Carries = {}) -> Platform<T>;

/// What becomes of `rider` when all `platforms` make their steps at once: {box, hits, stuck}. Call it once a
/// frame, and then make the rider's own move. `platforms` is any range of Platform, in any order.
///
///     const auto carried = aabb_carry(hero, {{lift_before, lift}, {press_before, press}}, walls);
///     hero = carried.stuck ? spawn : carried.box;
///
/// A rider goes along with the platform that it stands on: of several, the one that ends highest, and then
/// the one under most of it. If it stands on none, it goes with the smallest that it is within. A platform
/// that meets the rider pushes it to where that face ends up. It slides along `walls`, which may hold the
/// platforms too. `stuck` is true if the rider is crushed, or refused as by aabb_move, or if a platform
/// changes its size.
///
/// `hits` and `on_hit` are as in aabb_move, and tell of the walls that are not platforms.
template <class T = void, detail::WallsIn<T> Walls,
          class Platforms = std::initializer_list<Platform<detail::NumberOf<Walls>>>,
          class OnHit = detail::Unheard>
  requires std::ranges::forward_range<Platforms> &&
           std::same_as<detail::ItemOf<Platforms>, Platform<detail::NumberOf<Walls>>>
[[nodiscard]] constexpr MoveResult<detail::NumberOf<Walls>> aabb_carry(
    const Box<detail::NumberOf<Walls>>& rider, Platforms&& platforms, Walls&& walls, OnHit on_hit = {}) {
  auto&& callback = detail::hit_callback<MoveHit<detail::NumberOf<Walls>>>(on_hit);
  return detail::carry(rider, platforms, detail::read(walls), callback);
}

}  // namespace graze
