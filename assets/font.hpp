#pragma once

#include <span>

#include "assets/glyph_sheet.hpp"

namespace wingbeat::assets {

/// The pixel font: capitals fill rows 3 to 11 of a 16-row line, and their accents the rows above.
std::span<const Glyph> letters();
/// Heavy digits, 11 rows high, to be doubled in size.
const Glyph& numeral(int digit);

}  // namespace wingbeat::assets
