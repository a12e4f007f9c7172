#pragma once

#include <array>

#include "assets/strip.hpp"

/// The town behind the course: three layers that grow paler and flatter with distance.
namespace wingbeat::assets {

void draw_distant_town(Segment& segment);
void draw_middle_town(Segment& segment);
void draw_nearby_town(Segment& segment);

inline constexpr Layer distant_town{draw_distant_town, -164, 108, 20};
inline constexpr Layer middle_town{draw_middle_town, -194, 166, 48};
inline constexpr Layer nearby_town{draw_nearby_town, -94, 94, 104};

/// The mouth of the tallest chimney in each equal part of `nearby_town`, measured from the ground's edge.
using Chimneys = std::array<Point, 12>;
const Chimneys& smoking_chimneys();

}  // namespace wingbeat::assets
