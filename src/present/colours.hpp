#pragma once

#include <array>

#include "present/theme.hpp"

namespace wingbeat::present {

using Colours = std::array<Colour, assets::bank_size>;

/// The back's ramp, then the breast's.
using Plumage = std::array<Colour, 6>;

/// The colour of every plain ink, the menus' included.
Colours colours_under(const Theme& theme, const Scene& scene);

}  // namespace wingbeat::present
