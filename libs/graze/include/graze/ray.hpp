// graze: rays, for bullets and sight.
//
// `walls` is any range of boxes, or what walls.hpp, tiles.hpp and grid.hpp make. Braces take their type from
// it.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>

#include "detail/mistakes.hpp"
#include "detail/ray.hpp"
#include "detail/source.hpp"
#include "results.hpp"

namespace graze {

/// The first wall on the line from `from` to `from + delta`: {point, normal, time, wall}.
///
///     if (const auto hit = ray_cast(muzzle, {800, 0}, walls))
///       spark(hit->point);
///
/// To a ray a wall's edges are part of it, so it cannot slip along a seam or between two corners. Only a ray
/// that starts on an edge and leaves it at once is free. One that starts inside hits at time 0, with a zero
/// normal. `on_cross(const RayHit<T>&)` hears, nearest first, of the `cross` walls that it meets before that.
template <class T = void, detail::WallsIn<T> Walls, class OnCross = detail::Unheard>
constexpr std::optional<RayHit<detail::NumberOf<Walls>>> ray_cast(const Vec<detail::NumberOf<Walls>>& from,
                                                                  const Vec<detail::NumberOf<Walls>>& delta,
                                                                  Walls&& walls, OnCross on_cross = {}) {
  auto&& callback = detail::hit_callback<RayHit<detail::NumberOf<Walls>>>(on_cross);
  return detail::cast_ray(from, delta, detail::read(walls), callback);
}

/// The same for walls in braces.
template <detail::Coordinate T = std::int32_t>
[[nodiscard]] constexpr std::optional<RayHit<T>> ray_cast(const Vec<T>& from, const Vec<T>& delta,
                                                          std::initializer_list<Box<T>> walls) noexcept {
  return ray_cast(from, delta, walls, detail::Unheard{});
}

}  // namespace graze
