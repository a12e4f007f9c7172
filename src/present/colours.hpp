#pragma once

#include <array>

#include "present/theme.hpp"

namespace wingbeat::present {

using Colours = std::array<Colour, assets::bank_size>;

/// The colour of every plain ink, the menus' included.
Colours colours_under(const Theme& theme, int plumage);

}  // namespace wingbeat::present
