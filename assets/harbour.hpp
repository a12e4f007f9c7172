#pragma once

#include <array>

#include "assets/strip.hpp"

/// The harbour behind the course. Its layers stand in an open sea, which shows between them.
namespace wingbeat::assets {

/// The horizon, measured from the ground's edge.
inline constexpr int sea_level = -96;

void draw_coast(Stretch& stretch);
void draw_terminal(Stretch& stretch);
void draw_fairway(Stretch& stretch);
void draw_small_craft(Stretch& stretch);

inline constexpr Layer coast{draw_coast, sea_level - 54, 56, 16};
inline constexpr Layer terminal{draw_terminal, -212, 148, 40};
inline constexpr Layer fairway{draw_fairway, -190, 172, 68};
inline constexpr Layer small_craft{draw_small_craft, -76, 76, 120, true};

/// The middle of each lighthouse's lantern on `fairway`, measured from the ground's edge.
inline constexpr std::array<Point, 2> lanterns{{{226, -166}, {1290, -166}}};

}  // namespace wingbeat::assets
