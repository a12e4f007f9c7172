#include "present/widget_painter.hpp"

#include <algorithm>
#include <cstdlib>

#include "assets/emblems.hpp"
#include "assets/font.hpp"
#include "base/fraction.hpp"
#include "base/strings.hpp"
#include "present/surfaces.hpp"
#include "present/text.hpp"
#include "present/widget_style.hpp"
#include "present/widget_words.hpp"
#include "profile/records.hpp"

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

int centre_of(Rect rect) { return rect.left + rect.width / 2; }

/// Each bears the score that wins it, so that colour is not the only difference.
void paint_medal(Picture& picture, const WidgetArt& art, const Widget& widget) {
  const int rank = std::max(widget.number, 0);
  const int centre = centre_of(widget.rect);
  const int top = widget.rect.top + 2;
  picture.draw(art.medals[rank], {centre - art.medals[rank].width() / 2, top});
  const std::string points = decimal(std::abs(widget.number) * profile::points_per_medal);
  const auto engrave = [&](int offset, Ink ink) {
    draw_glyph(picture, assets::icon_glyph(assets::Icon::star), {centre - 6 + offset, top + 16 + offset},
               ink);
    draw_text(picture, points, {centre - text_width(points) / 2 + offset, top + 28 + offset}, ink);
  };
  if (rank > 0) engrave(1, assets::metals[rank].light);
  engrave(0, rank > 0 ? menu_ink::dark : menu_ink::quiet_text);
}

void paint_control(Picture& picture, const Widget& widget, Highlight highlight) {
  const Face& face = face_of(widget);
  if (highlight.focused) paint_focus_ring(picture, widget.rect);
  if (widget.role != Role::choice && widget.role != Role::toggle) {
    paint_key(picture, widget.rect, face.ramp, highlight.hovered);
    return;
  }
  paint_well(picture, widget.rect, face.ramp);
  if (highlight.hovered) fill_rounded(picture, inset(widget.rect, 2), 2, faces::panel.ramp.body);
  if (widget.role == Role::toggle) paint_switch(picture, switch_of(widget), widget.number != 0);
}

}  // namespace

WidgetArt::WidgetArt() : logo(assets::draw_logo()) {
  for (int rank = 0; rank < assets::plumage_count; ++rank) medals[rank] = assets::draw_medal(rank);
  for (int digit = 0; digit < 10; ++digit) {
    white_digits[digit] = draw_digit(digit, menu_ink::white, menu_ink::cream);
    gold_digits[digit] = draw_digit(digit, menu_ink::gold.light, menu_ink::gold.body);
  }
}

void paint_widget(Picture& picture, const WidgetArt& art, const Widget& widget, Highlight highlight) {
  const Rect rect = widget.rect;
  if (widget.is_control()) paint_control(picture, widget, highlight);
  switch (widget.role) {
    case Role::panel:
      paint_panel(picture, rect);
      break;
    case Role::logo:
      picture.draw(art.logo, {centre_of(rect) - art.logo.width() / 2, rect.top + 2});
      break;
    case Role::medal:
      paint_medal(picture, art, widget);
      break;
    case Role::banner:
      fill_rounded(picture, inset(plate_of(widget), -1), 5, menu_ink::dark);
      paint_well(picture, plate_of(widget), {menu_ink::white, menu_ink::paper, menu_ink::white});
      break;
    case Role::tag:
    case Role::best:
      fill_rounded(picture, plate_of(widget), 4, faces::plate.ramp.body);
      break;
    case Role::entry:
      fill_rounded(picture, {rect.left + 2, rect.top + 1, rect.width - 4, rect.height - 1}, 2,
                   faces::row.ramp.body);
      break;
    case Role::figure:
      paint_well(picture, inset(rect, 3), faces::row.ramp);
      draw_number(picture, art.gold_digits, widget.value, centre_of(rect),
                  rect.top + rect.height - digit_height - 9);
      break;
    case Role::countdown:
      paint_key(picture, inset(rect, 8), faces::button.ramp, false);
      draw_number(picture, art.white_digits, widget.value, centre_of(rect),
                  rect.top + (rect.height - digit_height) / 2);
      break;
    case Role::notice:
      paint_key(picture, plate_of(widget), faces::iron.ramp, true);
      break;
    default:
      break;
  }
  paint_words(picture, widget);
}

void paint_score(Picture& picture, const WidgetArt& art, const Widget& widget, int pop) {
  // It jumps up, lands a pixel low and settles.
  static constexpr std::array<std::int8_t, 9> hop{0, 0, 1, 1, 0, -2, -3, -3, -2};
  draw_number(picture, pop > 0 ? art.gold_digits : art.white_digits, widget.value, centre_of(widget.rect),
              widget.rect.top + 3 + hop[pop * 8 / fraction_one]);
}

void paint_timeline(Picture& picture, const Widget& widget, int progress) {
  const Rect track{widget.rect.left + 2, widget.rect.top + 5, widget.rect.width - 4, 8};
  const int done = (track.width - 10) * progress / fraction_one;
  fill_rounded(picture, track, 2, menu_ink::dark);
  fill_rounded(picture, inset(track, 1), 1, menu_ink::iron.body);
  fill_rounded(picture, {track.left + 1, track.top + 1, done + 4, track.height - 2}, 1, menu_ink::gold.body);
  paint_key(picture, {track.left + done, track.top - 4, 10, 16}, faces::panel.ramp, false);
}

}  // namespace wingbeat::present
