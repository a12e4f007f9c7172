#pragma once

#include <cstdint>

#include "assets/picture.hpp"

namespace wingbeat::assets {

/// Scenery is drawn on strips whose ends join. No picture is wider, so none shows a thing twice.
inline constexpr int strip_width = 2048;

/// Where on a strip an endless distance falls.
constexpr int along_strip(std::int64_t distance) { return static_cast<int>(distance & (strip_width - 1)); }

/// Draws a sprite on a strip; what overhangs one end comes in at the other.
void draw_around(Picture& strip, const Picture& sprite, Point at);

/// Shows a row of a strip, from `distance` on, in row `y` of the frame.
void show_row(Picture& frame, int y, const Ink* strip_row, std::int64_t distance);

}  // namespace wingbeat::assets
