#pragma once

#include <algorithm>

#include "sim/world.hpp"

namespace wingbeat::testing {

/// The free pixels round all that the bird's box may have swept in the last tick, measured in the real world
/// and without the pilot's own geometry.
inline int air_during_tick(const sim::World& world, Point moved_from) {
  const Rect from = sim::bird_box(moved_from);
  const Rect to = sim::bird_box(world.bird.pixel());
  const int top = std::min(from.top, to.top);
  const int bottom = std::max(from.top, to.top) + to.height;

  int air = std::min(top, sim::field_height - bottom);
  for (const sim::Obstacle& obstacle :
       {world.terrain.nearest, world.terrain.obstacles.after(world.terrain.nearest)}) {
    const int beside = std::max(obstacle.x - (to.left + to.width), from.left - obstacle.right());
    for (const sim::Obstacle& gap : {obstacle.at(world.tick - 1), obstacle.at(world.tick)})
      air = std::min(air, std::max(beside, std::min(top - gap.gap_top, gap.gap_bottom - bottom)));
  }
  return air;
}

}  // namespace wingbeat::testing
