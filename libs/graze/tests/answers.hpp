#pragma once

#include <cstddef>
#include <vector>

#include "support.hpp"

namespace graze::test {

/// Everything that the queries say of one scene.
template <class T, class World>
std::vector<double> answers(const Box<T>& mover, Vec<T> delta, const World& walls) {
  std::vector<double> all;
  const auto note = [&](const auto& hit, T x, T y) {
    all.insert(all.end(),
               {static_cast<double>(x), static_cast<double>(y), static_cast<double>(hit.time),
                static_cast<double>(hit.wall), static_cast<double>(2 * hit.normal.x + hit.normal.y)});
  };
  std::vector<MoveHit<T>> contacts;
  const auto moved = aabb_move(mover, delta, walls, Keep<MoveHit<T>>{contacts});
  all = {static_cast<double>(moved.box.left), static_cast<double>(moved.box.top), moved.stuck ? 1.0 : 0.0};
  for (const auto& hit : contacts) note(hit, hit.box.left, hit.box.top);

  std::vector<RayHit<T>> seen;
  if (const auto hit = ray_cast({mover.left, mover.top}, delta, walls, Keep<RayHit<T>>{seen}))
    seen.push_back(*hit);
  for (const auto& hit : seen) note(hit, hit.point.x, hit.point.y);

  const auto note_wall = [&](std::size_t wall) { all.push_back(static_cast<double>(wall)); };
  aabb_query(mover, walls, note_wall);
  point_query({mover.left, mover.top}, walls, note_wall);
  return all;
}

}  // namespace graze::test
