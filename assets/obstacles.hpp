#pragma once

#include "assets/atlas.hpp"

namespace wingbeat::assets {

/// The variant decides only how it is painted and has weathered.
ObstacleArt draw_obstacle(ObstacleStyle style, int variant);

}  // namespace wingbeat::assets
