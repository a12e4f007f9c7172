#pragma once

#include "assets/picture.hpp"

namespace wingbeat::assets {

/// Two timbered storeys over a stone one.
inline constexpr int house_front_height = 262;

/// Draws a row of houses along the whole strip, from their eaves at row `top` down.
void draw_house_fronts(Picture& strip, int top);

/// A tuft of leaves.
void draw_leaves(Picture& picture, Point at);

}  // namespace wingbeat::assets
