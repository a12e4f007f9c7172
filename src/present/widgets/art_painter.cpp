#include "present/widgets/art_painter.hpp"

#include <algorithm>
#include <string>

#include "assets/emblems.hpp"
#include "assets/shapes.hpp"
#include "present/scene/birds.hpp"
#include "present/widgets/course_picture.hpp"
#include "present/widgets/digits.hpp"
#include "present/widgets/surfaces.hpp"
#include "present/widgets/text.hpp"
#include "present/widgets/widget_text.hpp"
#include "sim/medals.hpp"

namespace wingbeat::present {
namespace {

using assets::Ink;
using assets::Picture;
namespace menu_ink = assets::menu_ink;

constexpr int star_count = 3;

/// Gold for a star won at full speed, teal for a slowed one, and `empty` for one yet to be won.
Ink ink_of_star(ui::Stars stars, int index, Ink empty) {
  if (index >= stars.won) return empty;
  return index < stars.won - stars.slowed ? menu_ink::gold.body : menu_ink::teal.light;
}

/// Draws the star icon with a dark edge. `draw` is `draw_glyph` or `draw_large_glyph`.
void paint_star(Picture& picture, Point at, Ink ink, auto draw) {
  const assets::Glyph& star = assets::icon_glyph(assets::Icon::star);
  for (const Point by : {Point{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {0, 2}})
    draw(picture, star, at + by, menu_ink::dark);
  draw(picture, star, at, ink);
}

struct ArtPainter {
  Picture& picture;
  const ui::Widget& widget;
  Highlight highlight;
  Rect rect = widget.painted();

  void operator()(std::monostate /*none*/) const {}

  void operator()(ui::Logo /*logo*/) const {
    static const Picture logo = assets::draw_logo();
    picture.draw(logo, {rect.centre().x - logo.width() / 2, rect.top + 2});
  }

  void operator()(ui::PlumagePreview /*bird*/) const {
    draw_previewed_bird(picture, {rect.left + 22, rect.centre().y - 1});
  }

  /// The player's number is a badge, as in flight, so that it cannot be taken for the score below it.
  void operator()(ui::PlayerBird bird) const {
    constexpr int widest = 96;
    const int margin = std::max((rect.width - widest) / 2, 2);
    const Rect card{rect.left + margin, rect.top, rect.width - 2 * margin, rect.height};
    const int centre = card.centre().x;
    paint_raised(picture, card, surface_of(widget).ramp, false);
    draw_player_bird(picture, {centre + 9, card.top + 17}, bird.player);
    draw_player_badge(picture, {centre - 16, card.top + 17}, bird.player);
    draw_number(picture, DigitColour::white, widget.value, centre, card.top + 32);
  }

  /// Each medal bears the score that wins it, so that colour is not the only difference.
  void operator()(ui::Medal medal) const {
    const int centre = rect.centre().x;
    const int top = rect.top + 2;
    const Picture disc = assets::draw_medal(medal.won ? medal.rank : 0);
    picture.draw(disc, {centre - disc.width() / 2, top});
    const std::string points = std::to_string(medal.rank * sim::points_per_medal);
    const auto engrave = [&](int offset, Ink ink) {
      draw_glyph(picture, assets::icon_glyph(assets::Icon::star), {centre - 6 + offset, top + 16 + offset},
                 ink);
      draw_text(picture, points, {centre - text_width(points) / 2 + offset, top + 28 + offset}, ink);
    };
    if (medal.won) engrave(1, assets::metals[medal.rank].light);
    engrave(0, medal.won ? menu_ink::dark : menu_ink::quiet_text);
  }

  void operator()(ui::Stars stars) const {
    for (int index = 0; index < star_count; ++index) {
      const Point at = rect.centre() + Point{34 * index - 45, (index == 1 ? -2 : 1) - text_height};
      paint_star(picture, at, ink_of_star(stars, index, menu_ink::paper_edge), draw_large_glyph);
    }
  }

  /// A round button with the course's number, over its stars.
  void operator()(ui::MapStop stop) const {
    const int radius = std::min({rect.width, rect.height - 6, 42}) / 2;
    const Point centre{rect.centre().x, rect.centre().y - 4};
    const Surface& surface = !widget.on           ? surfaces::iron
                             : stop.stars.won > 0 ? surfaces::teal
                                                  : surfaces::gold;
    if (highlight.focused) {
      assets::disc(picture, centre, radius + 4, menu_ink::dark);
      assets::disc(picture, centre, radius + 3, menu_ink::white);
    }
    assets::disc(picture, centre, radius, menu_ink::dark);
    assets::disc(picture, centre, radius - 1, surface.ramp.shadow);
    assets::disc(picture, {centre.x, centre.y - 1}, radius - 2,
                 highlight.hovered ? menu_ink::white : surface.ramp.light);
    assets::disc(picture, centre, radius - 4, surface.ramp.body);

    const std::string number = std::to_string(stop.number);
    const Ink text = widget.on ? surface.text : menu_ink::silver.body;
    if (radius >= 18)
      draw_large_text(picture, number, {centre.x - text_width(number) + 1, centre.y - text_height - 1}, text);
    else
      draw_text(picture, number, {centre.x - text_width(number) / 2, centre.y - text_height / 2 - 1}, text);
    for (int index = 0; widget.on && index < star_count; ++index) {
      const Point at{centre.x - 18 + 13 * index, centre.y + radius - (index == 1 ? 8 : 11)};
      paint_star(picture, at, ink_of_star(stop.stars, index, menu_ink::iron.body), draw_glyph);
    }
  }

  /// On a button, the picture leaves a line for the words.
  void operator()(const ui::CoursePicture& art) const {
    const Rect box = widget.is_control() ? Rect{rect.left + 4, rect.top + 4, rect.width - 8, rect.height - 25}
                                         : inset(rect, 2);
    paint_course_picture(picture, box, art.course, art.in_view);
  }

  void operator()(assets::CardPicture card) const {
    const auto [width, height] = assets::card_picture_size;
    const Rect box{rect.left + 4, rect.top + (rect.height - button_depth - height + 1) / 2, width, height};
    fill_rounded(picture, inset(box, -1), 1, menu_ink::dark);
    picture.draw(assets::draw_card_picture(card), {box.left, box.top});
  }
};

}  // namespace

void paint_art(Picture& picture, const ui::Widget& widget, Highlight highlight) {
  std::visit(ArtPainter{picture, widget, highlight}, widget.art);
}

}  // namespace wingbeat::present
