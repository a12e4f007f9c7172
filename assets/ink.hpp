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
  verdigris, verdigris_light,
  brick_deep, brick_dark, brick, brick_light,
  stone_dark, stone, stone_light,
  end
};
// clang-format on

}  // namespace wingbeat::assets::ink
