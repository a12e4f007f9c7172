#include "assets/atlas.hpp"

#include <utility>

#include "assets/bird.hpp"
#include "assets/obstacles.hpp"

namespace wingbeat::assets {
namespace {

using Birds = std::array<Picture, wing_count>;

// A static for each, so that any thread may be the first to ask.
template <int Step>
const Birds& birds_drawn_once() {
  static const Birds birds = draw_birds(min_tilt + Step * tilt_step);
  return birds;
}

template <int... Steps>
const Birds& birds_at(int step, std::integer_sequence<int, Steps...> /*steps*/) {
  static constexpr std::array tilts{birds_drawn_once<Steps>...};
  return tilts[step]();
}

ObstacleVariants draw_variants(ObstacleStyle style) {
  ObstacleVariants variants;
  for (int variant = 0; ObstacleArt & art : variants) art = draw_obstacle(style, variant++);
  return variants;
}

template <ObstacleStyle Style>
const ObstacleVariants& variants_drawn_once() {
  static const ObstacleVariants variants = draw_variants(Style);
  return variants;
}

}  // namespace

const Picture& bird_art(Pose pose) {
  return birds_at(pose % tilt_count, std::make_integer_sequence<int, tilt_count>{})[pose / tilt_count];
}

const ObstacleVariants& obstacle_art(ObstacleStyle style) {
  switch (style) {
    case ObstacleStyle::chimney:
      return variants_drawn_once<ObstacleStyle::chimney>();
    case ObstacleStyle::container:
      return variants_drawn_once<ObstacleStyle::container>();
    case ObstacleStyle::pipe:
      break;
  }
  return variants_drawn_once<ObstacleStyle::pipe>();
}

}  // namespace wingbeat::assets
