#include "present/widgets/journey_widgets.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "assets/icons.hpp"
#include "assets/shapes.hpp"
#include "present/widgets/text.hpp"
#include "present/widgets/widget_style.hpp"

namespace wingbeat::present {
namespace {

using assets::Ink;
using assets::Picture;
namespace menu_ink = assets::menu_ink;

constexpr int star_count = 3;

/// Gold for a star won at full speed, teal for a slowed one, and `empty` for one yet to be won.
Ink ink_of_star(const ui::Widget& widget, int index, Ink empty) {
  if (index >= widget.stars) return empty;
  return index < widget.stars - widget.slowed_stars ? menu_ink::gold.body : menu_ink::teal.light;
}

/// Draws the star icon with a dark edge. `draw` is `draw_glyph` or `draw_large_glyph`.
void paint_star(Picture& picture, Point at, Ink ink, auto draw) {
  const assets::Glyph& star = assets::icon_glyph(assets::Icon::star);
  for (const Point by : {Point{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {0, 2}})
    draw(picture, star, at + by, menu_ink::dark);
  draw(picture, star, at, ink);
}

}  // namespace

void paint_map_stop(Picture& picture, const ui::Widget& stop, bool focused, bool hovered) {
  const Rect rect = stop.painted();
  const int radius = std::min({rect.width, rect.height - 6, 42}) / 2;
  const Point centre{rect.centre().x, rect.centre().y - 4};
  const Surface& surface = !stop.on ? surfaces::iron : stop.stars > 0 ? surfaces::teal : surfaces::gold;
  if (focused) {
    assets::disc(picture, centre, radius + 4, menu_ink::dark);
    assets::disc(picture, centre, radius + 3, menu_ink::white);
  }
  assets::disc(picture, centre, radius, menu_ink::dark);
  assets::disc(picture, centre, radius - 1, surface.ramp.shadow);
  assets::disc(picture, {centre.x, centre.y - 1}, radius - 2, hovered ? menu_ink::white : surface.ramp.light);
  assets::disc(picture, centre, radius - 4, surface.ramp.body);

  const std::string number = std::to_string(stop.number);
  const Ink text = stop.on ? surface.text : menu_ink::silver.body;
  if (radius >= 18)
    draw_large_text(picture, number, {centre.x - text_width(number) + 1, centre.y - text_height - 1}, text);
  else
    draw_text(picture, number, {centre.x - text_width(number) / 2, centre.y - text_height / 2 - 1}, text);
  for (int index = 0; stop.on && index < star_count; ++index) {
    const Point at{centre.x - 18 + 13 * index, centre.y + radius - (index == 1 ? 8 : 11)};
    paint_star(picture, at, ink_of_star(stop, index, menu_ink::iron.body), draw_glyph);
  }
}

void paint_stars(Picture& picture, const ui::Widget& widget) {
  const Point centre = widget.rect.centre();
  for (int index = 0; index < star_count; ++index) {
    const Point at{centre.x - 45 + 34 * index, centre.y - text_height - (index == 1 ? 2 : -1)};
    paint_star(picture, at, ink_of_star(widget, index, menu_ink::paper_edge), draw_large_glyph);
  }
}

}  // namespace wingbeat::present
