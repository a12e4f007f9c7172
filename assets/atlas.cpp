#include "assets/atlas.hpp"

#include <utility>

#include "assets/bird.hpp"
#include "assets/obstacles.hpp"

namespace wingbeat::assets {
namespace {

Atlas draw_atlas() {
  Atlas drawn;
  for (int tilt = min_tilt; tilt <= max_tilt; tilt += tilt_step) {
    auto birds = draw_birds(tilt);
    for (const Wings wings : {Wings::up, Wings::gliding, Wings::down})
      drawn.birds[pose_of(wings, tilt)] = std::move(birds[static_cast<std::size_t>(wings)]);
  }
  for (int style = 0; style < obstacle_style_count; ++style) {
    for (int variant = 0; variant < obstacle_variant_count; ++variant) {
      drawn.obstacles[style][variant] = draw_obstacle(static_cast<ObstacleStyle>(style), variant);
    }
  }
  return drawn;
}

}  // namespace

const Atlas& atlas() {
  static const Atlas drawn = draw_atlas();
  return drawn;
}

}  // namespace wingbeat::assets
