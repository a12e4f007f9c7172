// graze: which walls are in a place.
//
// `walls` is any range of boxes, or what walls.hpp, tiles.hpp and grid.hpp make. Braces take their type from
// it. Each query returns how many walls it found, of any response but `ignore`, and gives their indices to
// `on_wall(std::size_t)` in rising order.
#pragma once

#include <cstddef>

#include "detail/mistakes.hpp"
#include "detail/source.hpp"

namespace graze {

/// Finds the walls that overlap `area`.
///
///     aabb_query(camera, tiles, [&](std::size_t tile) { draw(tile); });
///     const bool can_stand_up = aabb_query(standing, tiles) == 0;
template <class T = void, detail::WallsIn<T> Walls, class OnWall = detail::Unheard>
constexpr std::size_t aabb_query(const Box<detail::NumberOf<Walls>>& area, Walls&& walls,
                                 OnWall on_wall = {}) {
  const auto rect = detail::to_rect(area);
  if (!rect.solid()) return 0;
  std::size_t count = 0;
  detail::read(walls).each_in(detail::around(rect), [&](const auto& wall) {
    if (!wall.rect.overlaps(rect)) return;
    ++count;
    detail::tell_wall(on_wall, wall.index);
  });
  return count;
}

/// Finds the walls that contain `point`, by the rule of aabb_contains.
///
///     point_query(mouse, units, [&](std::size_t unit) { select(unit); });
///     const bool at_ledge = point_query(ahead_of_feet, tiles) == 0;
template <class T = void, detail::WallsIn<T> Walls, class OnWall = detail::Unheard>
constexpr std::size_t point_query(const Vec<detail::NumberOf<Walls>>& point, Walls&& walls,
                                  OnWall on_wall = {}) {
  if (!detail::in_range(point)) return 0;
  std::size_t count = 0;
  const detail::Bounds<detail::Wide<detail::NumberOf<Walls>>> place{{point.x, point.y}, {point.x, point.y}};
  detail::read(walls).each_in(place, [&](const auto& wall) {
    if (!wall.rect.contains({point.x, point.y})) return;
    ++count;
    detail::tell_wall(on_wall, wall.index);
  });
  return count;
}

}  // namespace graze
