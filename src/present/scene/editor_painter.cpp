#include "present/scene/editor_painter.hpp"

#include <algorithm>

#include "assets/menu_ink.hpp"
#include "assets/shapes.hpp"
#include "present/widgets/surfaces.hpp"

namespace wingbeat::present {
namespace {

using assets::Picture;
namespace menu_ink = assets::menu_ink;

/// Paints only on the backdrop, so that the air lies behind birds and obstacles.
void paint_air(Picture& canvas, Rect column, int world_x) {
  for (int y = column.top; y < column.bottom(); ++y) {
    const assets::Ink ink = canvas.at(column.left, y);
    if (ink >= assets::backdrop_ink_count) continue;
    const bool edge = y < column.top + 2 || y >= column.bottom() - 2;
    const bool dotted = (world_x + y) % 4 == 0 && y % 2 == 0;
    canvas.set(column.left, y, edge || dotted ? menu_ink::teal.light : assets::paler(ink));
  }
}

void paint_ring(Picture& canvas, Rect rect, int thickness, assets::Ink ink) {
  canvas.fill({rect.left, rect.top, rect.width, thickness}, ink);
  canvas.fill({rect.left, rect.bottom() - thickness, rect.width, thickness}, ink);
  canvas.fill({rect.left, rect.top, thickness, rect.height}, ink);
  canvas.fill({rect.right() - thickness, rect.top, thickness, rect.height}, ink);
}

void paint_outline(Picture& canvas, Rect rect, assets::Ink ink) {
  paint_ring(canvas, inset(rect, -1), 4, menu_ink::dark);
  paint_ring(canvas, rect, 2, ink);
}

/// An arrow with two heads, from the top of `range` to its bottom.
void paint_swing(Picture& canvas, Rect range) {
  constexpr int head = 6;
  for (const int rim : {1, 0}) {
    for (int y = -rim; y < range.height + rim; ++y) {
      const int from_end = std::min(y, range.height - 1 - y);
      const int reach = (from_end < head + rim ? from_end + 1 : 1) + rim;
      canvas.fill({range.left - reach, range.top + y, 2 * reach, 1},
                  rim == 1 ? menu_ink::dark : menu_ink::white);
    }
  }
}

}  // namespace

void paint_editor_marks(Picture& canvas, const Frame& frame) {
  const EditorMarks& marks = *frame.editor;
  const auto placed = [&](Rect rect) {
    return Rect{rect.left - frame.scene.camera, rect.top + frame.framing.bar_rows, rect.width, rect.height};
  };
  for (const Rect column : marks.usable_air) paint_air(canvas, placed(column), column.left);
  for (const Rect range : marks.swings) paint_swing(canvas, placed(range));
  paint_outline(canvas, placed(marks.selection), menu_ink::gold.body);
  if (marks.fault) paint_outline(canvas, placed(*marks.fault), menu_ink::ribbon);
  for (const Point middle : marks.grips) {
    const Rect grip = placed({middle.x - 16, middle.y - 7, 32, 15});
    paint_raised(canvas, grip, menu_ink::gold, false);
    for (const int row : {4, 7}) canvas.fill({grip.left + 9, grip.top + row, 14, 1}, menu_ink::dark);
  }
  if (marks.cursor)
    paint_outline(canvas, placed({marks.cursor->x - 20, marks.cursor->y - 14, 40, 28}),
                  marks.cursor_holds ? menu_ink::teal.light : menu_ink::white);
}

}  // namespace wingbeat::present
