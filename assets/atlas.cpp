#include "assets/atlas.hpp"

#include "assets/bird.hpp"
#include "assets/obstacles.hpp"

namespace wingbeat::assets {
namespace {

Atlas draw_atlas() {
  Atlas drawn;
  for (int pose = 0; pose < pose_count; ++pose) {
    drawn.birds[pose] =
        draw_bird(static_cast<Wings>(pose / tilt_count), min_tilt + pose % tilt_count * tilt_step);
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
