#include "present/widgets/widget_painter.hpp"

#include <array>

#include "base/fraction.hpp"
#include "present/widgets/art_painter.hpp"
#include "present/widgets/digits.hpp"
#include "present/widgets/surfaces.hpp"
#include "present/widgets/widget_text.hpp"

namespace wingbeat::present {
namespace {

using assets::Picture;
using ui::Role;
using ui::Style;
using ui::Widget;
namespace menu_ink = assets::menu_ink;

void paint_control(Picture& picture, const Widget& widget, Highlight highlight) {
  const Rect rect = widget.painted();
  const Surface& surface = surface_of(widget);
  if (highlight.focused) paint_focus_ring(picture, rect);
  if (widget.style != Style::sunken) return paint_raised(picture, rect, surface.ramp, highlight.hovered);
  paint_sunken(picture, rect, surface.ramp);
  if (highlight.hovered) fill_rounded(picture, inset(rect, 2), 2, surfaces::panel.ramp.body);
  if (widget.role == Role::toggle) paint_switch(picture, switch_of(widget), widget.on);
}

void paint_number(Picture& picture, const Widget& widget) {
  const Rect rect = widget.rect;
  if (widget.style == Style::sunken) {
    paint_sunken(picture, inset(rect, 3), surfaces::row.ramp);
    draw_number(picture, DigitColour::gold, widget.value, rect.centre().x, rect.bottom() - digit_height - 9);
  } else {
    paint_raised(picture, inset(rect, 8), (widget.label.empty() ? surfaces::button : surface_of(widget)).ramp,
                 false);
    draw_number(picture, DigitColour::white, widget.value, rect.centre().x,
                rect.top + (rect.height - digit_height) / 2);
  }
}

/// Paints what lies under the words of a widget that is only there to be read.
void paint_backing(Picture& picture, const Widget& widget) {
  const Rect rect = widget.role == Role::text ? plate_of(widget) : widget.rect;
  const assets::Ink body = surface_of(widget).ramp.body;
  if (widget.role == Role::panel) {
    paint_panel(picture, rect);
  } else if (widget.role == Role::notice) {
    paint_raised(picture, rect, surfaces::iron.ramp, true);
  } else if (widget.style == Style::banner) {
    fill_rounded(picture, inset(rect, -1), 5, menu_ink::dark);
    paint_sunken(picture, rect, {menu_ink::white, menu_ink::paper, menu_ink::white});
  } else if (widget.style == Style::tag) {
    fill_rounded(picture, rect, 4, body);
  } else if (widget.style == Style::sunken) {
    fill_rounded(picture, {rect.left + 2, rect.top + 1, rect.width - 4, rect.height - 1}, 2, body);
  }
}

}  // namespace

void paint_widget(Picture& picture, const Widget& widget, Highlight highlight) {
  if (widget.role == Role::slider || (widget.role == Role::number && widget.style == Style::bar)) return;
  if (widget.role == Role::number)
    paint_number(picture, widget);
  else if (!widget.is_control())
    paint_backing(picture, widget);
  else if (!widget.shows<ui::MapStop>())
    paint_control(picture, widget, highlight);
  paint_art(picture, widget, highlight);
  paint_text(picture, widget);
}

void paint_score(Picture& picture, const Widget& widget, int pop) {
  // It jumps up, lands a pixel low and settles.
  static constexpr std::array<std::int8_t, 9> hop{0, 0, 1, 1, 0, -2, -3, -3, -2};
  draw_number(picture, pop > 0 ? DigitColour::gold : DigitColour::white, widget.value, widget.rect.centre().x,
              widget.rect.top + 3 + hop[pop * 8 / fraction_one]);
}

void paint_slider(Picture& picture, const Widget& widget, int progress, bool focused) {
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
