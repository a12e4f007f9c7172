#pragma once

#include <array>
#include <cstdint>

#include "assets/atlas.hpp"
#include "assets/ink.hpp"

namespace wingbeat::assets {

/// The colours in white light, as 0xRRGGBB, of the inks from `ink::body_deep` to `ink::trim_light`.
using ObstacleColours = std::array<std::uint32_t, ink::trim_light - ink::body_deep + 1>;
const ObstacleColours& obstacle_colours(ObstacleStyle style);

/// Draws both halves of an obstacle. The variant changes their paint and weathering, never their shape.
ObstacleArt draw_obstacle(ObstacleStyle style, int variant);

}  // namespace wingbeat::assets
