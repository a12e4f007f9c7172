#pragma once

#include "assets/strip.hpp"

namespace wingbeat::assets {

void draw_roof(Segment& segment);

/// The town's ground: the ridge that the bird can hit, and the roof down to its gutter.
inline constexpr Layer roof{draw_roof, 0, 66, 256};

}  // namespace wingbeat::assets
