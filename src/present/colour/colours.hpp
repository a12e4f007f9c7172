#pragma once

#include <array>

#include "present/colour/theme.hpp"

namespace wingbeat::present {

/// A colour for each ink.
using Colours = std::array<Colour, 256>;

/// A bird's colours: its back from dark to light, then its breast.
using Plumage = std::array<Colour, 6>;

/// The colours of the scene's and the menus' inks in a theme's light. Darker and paler inks are left black.
Colours colours_for(const Theme& theme, const Scene& scene);

}  // namespace wingbeat::present
