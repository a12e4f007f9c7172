#pragma once

#include "assets/strip.hpp"
#include "base/random.hpp"

namespace wingbeat::assets {

/// A cumulus with wisps along its base.
Picture draw_cloud(Random& random, Size size);

void draw_cloud_bank(Segment& segment);

/// Towering clouds that stand on the horizon.
inline constexpr Layer cloud_bank{draw_cloud_bank, -234, 140, 8};

}  // namespace wingbeat::assets
