#include "present/widgets/surfaces.hpp"

#include <algorithm>
#include <array>

#include "assets/icons.hpp"
#include "present/widgets/text.hpp"

namespace wingbeat::present {

using assets::Ink;
using assets::Picture;
namespace menu_ink = assets::menu_ink;

void fill_rounded(Picture& picture, const Rect& rect, int radius, Ink ink) {
  static constexpr std::array<std::array<std::uint8_t, 5>, 6> indents{
      {{}, {1}, {2, 1}, {3, 1, 1}, {4, 2, 1, 1}, {5, 3, 2, 1, 1}}};
  for (int y = 0; y < rect.height; ++y) {
    const int from_edge = std::min(y, rect.height - 1 - y);
    const int indent = from_edge < radius ? indents[radius][from_edge] : 0;
    picture.fill({rect.left + indent, rect.top + y, rect.width - 2 * indent, 1}, ink);
  }
}

void paint_raised(Picture& picture, const Rect& rect, const menu_ink::Ramp& ramp, bool lit) {
  fill_rounded(picture, rect, 3, menu_ink::dark);
  Rect face = inset(rect, 1);
  fill_rounded(picture, face, 2, ramp.shadow);
  face.height -= button_depth;
  fill_rounded(picture, face, 2, lit ? menu_ink::white : ramp.light);
  fill_rounded(picture,
               lit ? inset(face, 1) : Rect{face.left + 1, face.top + 1, face.width - 1, face.height - 1}, 2,
               ramp.body);
  picture.fill({face.left + 3, face.top + 3, 4, 1}, ramp.light);
  picture.fill({face.left + 3, face.top + 4, 1, 2}, ramp.light);
}

void paint_sunken(Picture& picture, const Rect& rect, const menu_ink::Ramp& ramp) {
  fill_rounded(picture, rect, 3, ramp.shadow);
  fill_rounded(picture, {rect.left + 1, rect.top + 1, rect.width - 1, rect.height - 1}, 3, ramp.body);
}

void paint_panel(Picture& picture, const Rect& rect) {
  fill_rounded(picture, rect, 5, menu_ink::dark);
  Rect frame = inset(rect, 1);
  fill_rounded(picture, frame, 4, menu_ink::copper.shadow);
  frame.height -= 2;
  fill_rounded(picture, frame, 4, menu_ink::copper.light);
  fill_rounded(picture, {frame.left + 1, frame.top + 1, frame.width - 1, frame.height - 1}, 4,
               menu_ink::copper.body);
  const Rect paper = inset(frame, 4);
  fill_rounded(picture, inset(paper, -1), 3, menu_ink::copper.shadow);
  paint_sunken(picture, paper, {menu_ink::white, menu_ink::paper, menu_ink::paper_edge});
  for (int y = frame.top + 14; y < frame.top + frame.height - 8; y += std::max(24, (frame.height - 30) / 5)) {
    for (const int x : {frame.left + 1, frame.left + frame.width - 3}) {
      picture.fill({x, y + 1, 2, 2}, menu_ink::copper.shadow);
      picture.fill({x, y, 2, 2}, menu_ink::gold.light);
    }
  }
}

void paint_focus_ring(Picture& picture, const Rect& rect) {
  fill_rounded(picture, inset(rect, -focus_ring_width), 5, menu_ink::dark);
  fill_rounded(picture, inset(rect, -2), 4, menu_ink::gold.body);
  fill_rounded(picture, rect, 3, menu_ink::dark);
}

void paint_switch(Picture& picture, const Rect& rect, bool on) {
  fill_rounded(picture, rect, 4, menu_ink::dark);
  fill_rounded(picture, inset(rect, 1), 3, on ? menu_ink::teal.body : menu_ink::paper_edge);
  const int knob = rect.width / 2;
  if (on)
    draw_glyph(picture, assets::icon_glyph(assets::Icon::check), {rect.left + 6, rect.top + 2},
               menu_ink::white);
  paint_raised(picture, {on ? rect.left + rect.width - knob : rect.left, rect.top, knob, rect.height},
               {menu_ink::white, menu_ink::paper, menu_ink::paper_edge}, false);
}

}  // namespace wingbeat::present
