#pragma once

#include "present/colour/colours.hpp"

/// Shades derived from a site's colours, so that any choice is playable and readable.
namespace wingbeat::present {

/// The light under a sky of this colour, from a theme for the day and one for the night.
Theme theme_for_sky(Colour sky, const Theme& day, const Theme& night);

/// The back's ramp in this colour, and the breast's in a tint of it.
Plumage plumage_in(Colour bird);

/// Recolours the obstacles, in their own colour if none is given, to stand out from the sky in `colours`.
void colour_obstacles(Colours& colours, std::optional<Colour> obstacle);

void colour_main_button(Colours& colours, Colour wanted);

/// Recolours the paper, and the words and plain buttons on it.
void colour_panels(Colours& colours, Colour panel);

}  // namespace wingbeat::present
