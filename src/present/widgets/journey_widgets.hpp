#pragma once

#include "assets/picture.hpp"
#include "ui/widget.hpp"

namespace wingbeat::present {

/// Paints a course on the journey's map: a round button with its number, over its three stars.
void paint_map_stop(assets::Picture& picture, const ui::Widget& stop, bool focused, bool hovered);
/// Paints the three large stars of a result.
void paint_stars(assets::Picture& picture, const ui::Widget& widget);

}  // namespace wingbeat::present
