#pragma once

#include <array>

#include "assets/strip.hpp"

/// The harbour behind the course. Its layers stand in an open sea, which shows between them.
namespace wingbeat::assets {

/// The horizon, measured from the ground's edge.
inline constexpr int sea_level = -96;

void draw_coast(Segment& segment);
void draw_terminal(Segment& segment);
void draw_shipping_lane(Segment& segment);
void draw_small_craft(Segment& segment);

inline constexpr Layer coast{draw_coast, sea_level - 54, 56, 16};
inline constexpr Layer terminal{draw_terminal, -212, 148, 40};
inline constexpr Layer shipping_lane{draw_shipping_lane, -190, 172, 68};
inline constexpr Layer small_craft{draw_small_craft, -76, 76, 120, true};

/// The middle of each lighthouse's lantern on `shipping_lane`, measured from the ground's edge.
inline constexpr std::array<Point, 2> lanterns{{{226, -166}, {1290, -166}}};

}  // namespace wingbeat::assets
