#pragma once

#include <array>
#include <vector>

#include "assets/atlas.hpp"
#include "base/geometry.hpp"
#include "sim/world.hpp"

namespace wingbeat::learn {

/// Exactly the solid pixels of a mask, as a few boxes that do not overlap.
using Silhouette = std::vector<Rect>;

struct Silhouettes {
  std::array<Silhouette, assets::pose_count> birds;
  std::array<Silhouette, assets::obstacle_style_count> uppers;
  std::array<Silhouette, assets::obstacle_style_count> lowers;
  Silhouette dragonfly;
};

/// The silhouettes of all collision masks, built on the first call.
const Silhouettes& silhouettes();

/// Calls `visit(silhouette, box)` for each half of an obstacle, where it is now, between the columns `left`
/// and `right`. The world has forgotten what lies more than a bird's width behind the bird's centre.
void for_each_half(const sim::World& world, int left, int right, auto visit) {
  const sim::Terrain& terrain = world.terrain;
  const auto style = static_cast<std::size_t>(world.rules().style);
  for (sim::Obstacle each = terrain.nearest; each.x < right; each = terrain.obstacles.after(each)) {
    if (each.right() <= left) continue;
    terrain.placed(each).for_each_half([&](Rect box, bool upper) {
      visit(upper ? silhouettes().uppers[style] : silhouettes().lowers[style], box);
    });
  }
}

}  // namespace wingbeat::learn
