#pragma once

#include "assets/atlas.hpp"

namespace wingbeat::assets {

/// Draws the kingfisher with its outline, once for each position of the wings, in the order of `Wings`.
/// `tilt` is in degrees, a multiple of `tilt_step`.
std::array<Picture, wing_count> draw_birds(int tilt);

}  // namespace wingbeat::assets
