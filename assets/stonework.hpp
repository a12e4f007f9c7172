#pragma once

#include "assets/picture.hpp"
#include "base/random.hpp"

namespace wingbeat::assets {

/// Fills the picture with courses of stone that have weed along their foot. Its ends join if its width is a
/// multiple of 16.
void lay_stones(Picture& wall, Random& random);

}  // namespace wingbeat::assets
