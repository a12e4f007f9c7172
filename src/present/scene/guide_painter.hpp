#pragma once

#include "assets/picture.hpp"
#include "present/frame.hpp"

namespace wingbeat::present {

/// From the centre of a flap's mark to its edge, in the picture's pixels.
inline constexpr int flap_mark_radius = 7;

/// Paints the frame's guide: its path as a dotted line, an arrow at each flap and a cross at one to leave
/// out. A line joins the coach's words to the first mark.
void paint_guide(assets::Picture& picture, const Frame& frame);

}  // namespace wingbeat::present
