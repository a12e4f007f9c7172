#include "present/widgets/map_stop.hpp"

#include <algorithm>
#include <string>

#include "assets/shapes.hpp"
#include "present/widgets/course_picture.hpp"
#include "present/widgets/surfaces.hpp"
#include "present/widgets/text.hpp"
#include "present/widgets/widget_style.hpp"

namespace wingbeat::present {
namespace {

using assets::Icon;
using assets::Ink;
using assets::Picture;
namespace menu_ink = assets::menu_ink;

constexpr int star_count = 3;
constexpr int name_height = 15;

/// Paints one of three stars, at a `scale` of 1 or 2. It is gold if won at full speed, and `empty` if yet to
/// be won. A slowed one is blue, and has a hole for those who cannot tell the colours apart.
void paint_star(Picture& picture, Point at, int scale, ui::Stars stars, int index, Ink empty) {
  const assets::Glyph& star = assets::icon_glyph(Icon::star);
  const bool slowed = index < stars.won && index >= stars.won - stars.slowed;
  const Ink ink = slowed ? menu_ink::teal.light : index < stars.won ? menu_ink::gold.body : empty;
  draw_edged_glyph(picture, star, at, ink, menu_ink::dark, scale == 1 ? draw_glyph : draw_large_glyph);
  if (slowed)
    picture.fill({at.x + scale * (star.width / 2 - 1), at.y + scale * 7, 3 * scale, 3 * scale},
                 menu_ink::dark);
}

/// The label without the number in front, which the badge shows.
std::string_view name_of(const ui::Widget& stop) {
  return std::string_view(stop.label).substr(stop.label.find(' ') + 1);
}

}  // namespace

StopParts parts_of_stop(const ui::Widget& widget) {
  const Rect rect = widget.rect;
  constexpr Size least_with_name{100, 70};
  const bool named = rect.width >= least_with_name.width && rect.height >= least_with_name.height;
  const Size size{std::min(rect.width - 10, 78), std::min(rect.height - 14, 42)};
  const int top = named ? rect.top + 5 : rect.centre().y - size.height / 2 - 1;
  const int words = text_width(name_of(widget));
  const int width = named && words < rect.width ? std::min(words + 9, rect.width + 2) : 0;
  return {{rect.centre().x - size.width / 2, top, size.width, size.height},
          {rect.centre().x - width / 2, top + size.height + 7, width, name_height}};
}

void paint_map_stop(Picture& picture, const ui::Widget& widget, Highlight highlight) {
  const auto& stop = std::get<ui::MapStop>(widget.art);
  const auto [card, name] = parts_of_stop(widget);
  const Surface& surface = !widget.on ? surfaces::iron : stop.stars.won > 0 ? surfaces::teal : surfaces::gold;
  if (highlight.focused) paint_focus_ring(picture, card);
  paint_raised(picture, card, surface.ramp, highlight.hovered);
  paint_course_picture(picture, {card.left + 3, card.top + 3, card.width - 6, card.height - 8}, stop.course);

  const Point badge{card.left + 4, card.top + 4};
  const std::string number = std::to_string(stop.number);
  assets::disc(picture, badge, 9, menu_ink::dark);
  assets::disc(picture, badge, 8, surface.ramp.body);
  draw_text(picture, number, badge - Point{text_width(number) / 2, text_height / 2}, surface.text);

  const Point foot{card.centre().x - 5, card.bottom() - 10};
  if (!widget.on)
    draw_edged_glyph(picture, assets::icon_glyph(Icon::lock), foot, menu_ink::silver.body, menu_ink::dark);
  for (int index = 0; widget.on && index < star_count; ++index)
    paint_star(picture, foot + Point{13 * (index - 1), 0}, 1, stop.stars, index, menu_ink::iron.body);

  if (name.width == 0) return;
  const Surface& plate = widget.on ? surfaces::panel : surfaces::iron;
  fill_rounded(picture, name, 3, plate.ramp.body);
  draw_text(picture, name_of(widget), {name.centre().x - text_width(name_of(widget)) / 2, name.top - 1},
            plate.text);
}

void paint_large_stars(Picture& picture, Point centre, ui::Stars stars) {
  for (int index = 0; index < star_count; ++index) {
    const Point at = centre + Point{34 * index - 45, (index == 1 ? -2 : 1) - text_height};
    paint_star(picture, at, 2, stars, index, menu_ink::paper_edge);
  }
}

}  // namespace wingbeat::present
