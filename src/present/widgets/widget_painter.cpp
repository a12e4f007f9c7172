#include "present/widgets/widget_painter.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "assets/card_pictures.hpp"
#include "assets/emblems.hpp"
#include "assets/font.hpp"
#include "base/fraction.hpp"
#include "base/strings.hpp"
#include "present/scene/birds.hpp"
#include "present/widgets/course_picture.hpp"
#include "present/widgets/journey_widgets.hpp"
#include "present/widgets/surfaces.hpp"
#include "present/widgets/text.hpp"
#include "present/widgets/widget_style.hpp"
#include "present/widgets/widget_text.hpp"
#include "sim/medals.hpp"

namespace wingbeat::present {
namespace {

using assets::Ink;
using assets::Picture;
using ui::Role;
using ui::Widget;
namespace menu_ink = assets::menu_ink;
using Digits = std::array<Picture, 10>;

constexpr int digit_height = 26;

Picture draw_digit(int digit, Ink upper, Ink lower) {
  const assets::Glyph& glyph = assets::numeral(digit);
  Picture shape(2 * glyph.width + 2, digit_height);
  draw_large_glyph(shape, glyph, {1, 1}, upper);
  for (int y = digit_height / 2; y < digit_height; ++y)
    std::replace(shape.row(y), shape.row(y) + shape.width(), upper, lower);
  shape.outline(menu_ink::dark);
  Picture raised(shape.width(), digit_height);
  for (int depth = 2; depth >= 0; --depth) raised.draw(shape, {0, depth});
  return raised;
}

// Art is drawn when it is first needed, which keeps the start quick.

Digits draw_digits(Ink upper, Ink lower) {
  Digits digits;
  for (int digit = 0; digit < 10; ++digit) digits[digit] = draw_digit(digit, upper, lower);
  return digits;
}

const Digits& white_digits() {
  static const Digits digits = draw_digits(menu_ink::white, menu_ink::cream);
  return digits;
}

const Digits& gold_digits() {
  static const Digits digits = draw_digits(menu_ink::gold.light, menu_ink::gold.body);
  return digits;
}

const Picture& logo() {
  static const Picture drawn = assets::draw_logo();
  return drawn;
}

int digits_width(const Digits& digits, std::string_view number) {
  int width = 1;
  for (const char digit : number) width += digits[digit - '0'].width() - 1;
  return width;
}

void draw_number(Picture& picture, const Digits& digits, std::string_view number, int centre, int top) {
  Point at{centre - digits_width(digits, number) / 2, top};
  for (const char digit : number) {
    picture.draw(digits[digit - '0'], at);
    at.x += digits[digit - '0'].width() - 1;
  }
}

int centre_of(const Rect& rect) { return rect.left + rect.width / 2; }

/// Each bears the score that wins it, so that colour is not the only difference.
void paint_medal(Picture& picture, const Widget& widget) {
  const int rank = std::max(widget.number, 0);
  const int centre = centre_of(widget.rect);
  const int top = widget.rect.top + 2;
  const Picture medal = assets::draw_medal(rank);
  picture.draw(medal, {centre - medal.width() / 2, top});
  const std::string points = std::to_string(std::abs(widget.number) * sim::points_per_medal);
  const auto engrave = [&](int offset, Ink ink) {
    draw_glyph(picture, assets::icon_glyph(assets::Icon::star), {centre - 6 + offset, top + 16 + offset},
               ink);
    draw_text(picture, points, {centre - text_width(points) / 2 + offset, top + 28 + offset}, ink);
  };
  if (rank > 0) engrave(1, assets::metals[rank].light);
  engrave(0, rank > 0 ? menu_ink::dark : menu_ink::quiet_text);
}

/// The player's number is a badge, as in flight, so that it cannot be taken for the score below it.
void paint_player_card(Picture& picture, const Widget& widget) {
  const Rect card = card_of(widget);
  paint_raised(picture, card, surface_of(widget).ramp, false);
  draw_player_bird(picture, {centre_of(card) + 9, card.top + 17}, widget.number);
  draw_player_badge(picture, {centre_of(card) - 16, card.top + 17}, widget.number);
  draw_number(picture, white_digits(), widget.value, centre_of(card), card.top + 32);
}

void paint_card_picture(Picture& picture, const Widget& card) {
  const Rect place = picture_of(card);
  fill_rounded(picture, inset(place, -1), 1, menu_ink::dark);
  picture.draw(assets::draw_card_picture(static_cast<assets::CardPicture>(card.number)),
               {place.left, place.top});
}

void paint_control(Picture& picture, const Widget& widget, Highlight highlight) {
  const Rect rect = widget.painted();
  const Surface& surface = surface_of(widget);
  if (highlight.focused) paint_focus_ring(picture, rect);
  if (widget.role == Role::choice || widget.role == Role::toggle) {
    paint_sunken(picture, rect, surface.ramp);
    if (highlight.hovered) fill_rounded(picture, inset(rect, 2), 2, surfaces::panel.ramp.body);
  } else {
    paint_raised(picture, rect, surface.ramp, highlight.hovered);
  }
  if (widget.role == Role::card) paint_card_picture(picture, widget);
  if (widget.role == Role::toggle) paint_switch(picture, switch_of(widget), widget.on);
  if (widget.role == Role::plumage_button)
    draw_previewed_bird(picture, {rect.left + 22, rect.top + rect.height / 2 - 1});
}

}  // namespace

void paint_widget(Picture& picture, Widget widget, Highlight highlight) {
  if (highlight.waiting && widget.role == Role::main_button) widget.role = Role::button;
  const Rect rect = widget.rect;
  if (widget.role == Role::map_stop)
    return paint_map_stop(picture, widget, highlight.focused, highlight.hovered);
  if (widget.is_control() && widget.role != Role::timeline) paint_control(picture, widget, highlight);
  switch (widget.role) {
    case Role::panel:
      paint_panel(picture, rect);
      break;
    case Role::logo:
      picture.draw(logo(), {centre_of(rect) - logo().width() / 2, rect.top + 2});
      break;
    case Role::stars:
      paint_stars(picture, widget);
      break;
    case Role::course_picture:
      paint_course_picture(picture, inset(rect, 2), widget.course, widget.in_view);
      break;
    case Role::course_card:
      paint_course_picture(picture, {rect.left + 6, rect.top + 6, rect.width - 12, rect.height - 29},
                           widget.course);
      break;
    case Role::medal:
      paint_medal(picture, widget);
      break;
    case Role::player_card:
      paint_player_card(picture, widget);
      break;
    case Role::banner:
      fill_rounded(picture, inset(plate_of(widget), -1), 5, menu_ink::dark);
      paint_sunken(picture, plate_of(widget), {menu_ink::white, menu_ink::paper, menu_ink::white});
      break;
    case Role::tag:
      fill_rounded(picture, plate_of(widget), 4, surfaces::plate.ramp.body);
      break;
    case Role::best:
    case Role::speech:
      fill_rounded(picture, rect, 4, surfaces::plate.ramp.body);
      break;
    case Role::entry:
      fill_rounded(picture, {rect.left + 2, rect.top + 1, rect.width - 4, rect.height - 1}, 2,
                   surfaces::row.ramp.body);
      break;
    case Role::big_number:
      paint_sunken(picture, inset(rect, 3), surfaces::row.ramp);
      draw_number(picture, gold_digits(), widget.value, centre_of(rect),
                  rect.top + rect.height - digit_height - 9);
      break;
    case Role::countdown:
      paint_raised(picture, inset(rect, 8),
                   (widget.label.empty() ? surfaces::button : surfaces::main_button).ramp, false);
      draw_number(picture, white_digits(), widget.value, centre_of(rect),
                  rect.top + (rect.height - digit_height) / 2);
      break;
    case Role::notice:
      paint_raised(picture, rect, surfaces::iron.ramp, true);
      break;
    default:
      break;
  }
  paint_text(picture, widget);
}

void paint_score(Picture& picture, const Widget& widget, int pop) {
  // It jumps up, lands a pixel low and settles.
  static constexpr std::array<std::int8_t, 9> hop{0, 0, 1, 1, 0, -2, -3, -3, -2};
  draw_number(picture, pop > 0 ? gold_digits() : white_digits(), widget.value, centre_of(widget.rect),
              widget.rect.top + 3 + hop[pop * 8 / fraction_one]);
}

void paint_timeline(Picture& picture, const Widget& widget, int progress, bool focused) {
  const Rect line = widget.track();
  const Rect track = inset(line, -4);
  const int done = line.width * progress / fraction_one;
  const Rect knob{line.left + done - 6, line.top - 9, 12, 20};
  fill_rounded(picture, track, 2, menu_ink::dark);
  fill_rounded(picture, inset(track, 1), 1, menu_ink::iron.light);
  fill_rounded(picture, {track.left + 1, track.top + 1, done + 4, track.height - 2}, 1, menu_ink::gold.body);
  if (focused) paint_focus_ring(picture, knob);
  paint_raised(picture, knob, surfaces::white.ramp, false);
}

}  // namespace wingbeat::present
