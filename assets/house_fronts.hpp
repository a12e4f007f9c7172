#pragma once

#include "assets/roof.hpp"

namespace wingbeat::assets {

/// Draws the storey that starts at the segment's top.
void draw_storey(Segment& segment);

/// Below the roof, two timbered storeys stand on a stone one, which a canal mirrors.
inline constexpr Layer upper_storey{draw_storey, roof.height, 82, 256};
inline constexpr Layer lower_storey{draw_storey, upper_storey.top + upper_storey.height, upper_storey.height,
                                    256};
inline constexpr Layer stone_storey{draw_storey, lower_storey.top + lower_storey.height, 148, 256};
inline constexpr int canal_level = stone_storey.top + 98;

}  // namespace wingbeat::assets
