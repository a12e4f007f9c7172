#pragma once

#include "assets/picture.hpp"
#include "present/widgets/widget_painter.hpp"

// A course on the journey's map, and the stars that are won on it.
namespace wingbeat::present {

struct StopParts {
  Rect card;
  Rect name;  ///< It has no width where the stop has no room for its name.
};

StopParts parts_of_stop(const ui::Widget& widget);

/// Paints a card with the course's picture, its number and its stars, over its name.
void paint_map_stop(assets::Picture& picture, const ui::Widget& widget, Highlight highlight);

/// Paints three large stars round `centre`.
void paint_large_stars(assets::Picture& picture, Point centre, ui::Stars stars);

}  // namespace wingbeat::present
