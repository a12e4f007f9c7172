#include "assets/atlas.hpp"

#include <utility>

#include "assets/bird.hpp"
#include "assets/obstacles.hpp"

namespace wingbeat::assets {
namespace {

Atlas draw_atlas() {
  Atlas drawn;
  for (int tilt = min_tilt; tilt <= max_tilt; tilt += tilt_step) {
    for (int wings = 0; Picture & bird : draw_birds(tilt)) {
      drawn.birds[pose_of(static_cast<Wings>(wings++), tilt)] = std::move(bird);
    }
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
