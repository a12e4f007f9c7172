#include "present/round/moving_gaps.hpp"

#include <algorithm>

namespace wingbeat::present {

std::optional<BirdSprite> among_gaps_at(std::int32_t gap_tick, const sim::World& world, BirdSprite sprite) {
  constexpr int reach = assets::bird_size / 2;
  sim::Terrain terrain = world.terrain;
  const sim::Obstacle& gap = terrain.nearest;
  if (gap_tick == terrain.tick || (gap.swing == 0 && !terrain.obstacles.made)) return sprite;
  const int x = sprite.centre.x;
  const int approaching = (x + reach - gap.x) * fraction_one / (3 * reach) + fraction_one;
  const int leaving = (gap.right() + 2 * reach - x) * fraction_one / reach;
  const int moved = gap.at(gap_tick).gap_top - gap.at(terrain.tick).gap_top;
  sprite.centre.y += moved * std::clamp(std::min(approaching, leaving), 0, fraction_one) / fraction_one;
  terrain.tick = gap_tick;
  if (terrain.overlaps(sprite.pose, sprite.centre)) return std::nullopt;
  return sprite;
}

}  // namespace wingbeat::present
