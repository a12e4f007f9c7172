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
    for (int wings = 0; wings < wing_count; ++wings)
      drawn.birds[pose_of(static_cast<Wings>(wings), tilt)] = std::move(birds[wings]);
  }
  return drawn;
}

ObstacleVariants draw_variants(ObstacleStyle style) {
  ObstacleVariants variants;
  for (int variant = 0; ObstacleArt & art : variants) art = draw_obstacle(style, variant++);
  return variants;
}

template <ObstacleStyle Style>
const ObstacleVariants& drawn_once() {
  static const ObstacleVariants variants = draw_variants(Style);
  return variants;
}

}  // namespace

const Atlas& atlas() {
  static const Atlas drawn = draw_atlas();
  return drawn;
}

const ObstacleVariants& obstacle_art(ObstacleStyle style) {
  switch (style) {
    case ObstacleStyle::chimney:
      return drawn_once<ObstacleStyle::chimney>();
    case ObstacleStyle::container:
      return drawn_once<ObstacleStyle::container>();
    case ObstacleStyle::pipe:
      break;
  }
  return drawn_once<ObstacleStyle::pipe>();
}

}  // namespace wingbeat::assets
