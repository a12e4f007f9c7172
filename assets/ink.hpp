#pragma once

#include "assets/picture.hpp"

/// The scene's inks. Each ramp runs from dark to light, so a painter may count along it.
namespace wingbeat::assets::ink {

// clang-format off
enum : Ink {
  clear,
  outline,  ///< Only on the bird and on what can kill it.
  back_dark, back, back_light,
  breast_dark, breast, breast_light,
  beak, white,

  copper_deep, copper_dark, copper, copper_light, copper_shine,
  verdigris_dark, verdigris, verdigris_light,
  brick_deep, brick_dark, brick, brick_light,
  stone_dark, stone, stone_light,
  iron_dark, iron, iron_light,
  plaster_warm, plaster,
  water_dark, water, water_light,
  blossom,

  lamp,  ///< Glass by day, alight at night.
  near_timber, near_roof_dark, near_roof, near_slate, near_shade, near_wall_warm, near_wall,
  near_tree_dark, near_tree,
  middle_roof, middle_shade, middle_wall, middle_lamp,
  far_shade, far_wall, far_hill,

  cloud_shade, cloud, cloud_light,
  crater, orb,  ///< The sun is a moon whose craters do not show.
  zenith, sky_1, sky_2, sky_3, sky_4, sky_5, horizon,
  end
};
// clang-format on

}  // namespace wingbeat::assets::ink
