#pragma once

#include "assets/atlas.hpp"

namespace wingbeat::assets {

/// A copper pipe or a brick stack. The variant decides only how it has weathered.
ObstacleArt draw_obstacle(ObstacleStyle style, int variant);

}  // namespace wingbeat::assets
