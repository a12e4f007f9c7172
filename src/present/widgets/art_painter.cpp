#include "present/widgets/art_painter.hpp"

#include <algorithm>
#include <string>

#include "assets/emblems.hpp"
#include "assets/shapes.hpp"
#include "present/scene/birds.hpp"
#include "present/scene/editor_painter.hpp"
#include "present/widgets/course_picture.hpp"
#include "present/widgets/digits.hpp"
#include "present/widgets/map_stop.hpp"
#include "present/widgets/surfaces.hpp"
#include "present/widgets/text.hpp"
#include "present/widgets/widget_text.hpp"
#include "sim/medals.hpp"

namespace wingbeat::present {
namespace {

using assets::Ink;
using assets::Picture;
namespace menu_ink = assets::menu_ink;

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

  void operator()(ui::Stars stars) const { paint_large_stars(picture, rect.centre(), stars); }

  void operator()(const ui::MapStop& /*stop*/) const { paint_map_stop(picture, widget, highlight); }

  /// On a button, the picture leaves room for the words.
  void operator()(const ui::CoursePicture& art) const {
    const int words = widget.rect.height < ui::course_card_height ? 25 : 24 + text_height;
    const Rect box = widget.is_control()
                         ? Rect{rect.left + 4, rect.top + 4, rect.width - 8, rect.height - words}
                         : inset(rect, 2);
    paint_course_picture(picture, box, art.course, art.in_view);
    if (art.fault_x) paint_fault_on_picture(picture, box, *art.course.made, *art.fault_x);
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
