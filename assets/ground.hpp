#pragma once

#include "assets/picture.hpp"

namespace wingbeat::assets {

/// The row of the ground's strip at which the canal begins.
inline constexpr int waterline = 328;

/// A solid strip: the roof ridge that the bird can hit, the house fronts below it, and their
/// reflection in a canal.
Picture draw_ground();

}  // namespace wingbeat::assets
