#pragma once

#include "assets/strip.hpp"

/// The harbour's ground.
namespace wingbeat::assets {

/// Where the water meets the wall, measured from the ground's edge.
inline constexpr int dock_level = 62;

void draw_quay(Segment& segment);
void draw_moored_boats(Segment& segment);

/// The edge that the bird can hit, and the wall below it.
inline constexpr Layer quay{draw_quay, 0, 100, 256};
inline constexpr Layer moored_boats{draw_moored_boats, 20, 200, 256, true};

}  // namespace wingbeat::assets
