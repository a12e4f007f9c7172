#pragma once

#include <array>

#include "assets/menu_ink.hpp"
#include "assets/picture.hpp"

namespace wingbeat::assets {

/// The plain plumage, and one for each medal.
inline constexpr int plumage_count = 5;

Picture draw_logo();

/// The inks of each rank of medal: the empty place for a medal, then bronze, silver, gold and platinum.
inline constexpr std::array<menu_ink::Ramp, 5> metals{
    {{menu_ink::paper_edge, menu_ink::paper_shade, menu_ink::paper},
     {menu_ink::cream, menu_ink::copper.light, menu_ink::copper.shadow},
     menu_ink::silver,
     menu_ink::gold,
     menu_ink::platinum}};

/// Draws a medal on its ribbon, with a blank face.
Picture draw_medal(int rank);

}  // namespace wingbeat::assets
