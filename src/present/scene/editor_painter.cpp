#include "present/scene/editor_painter.hpp"

#include <algorithm>
#include <array>

#include "assets/ink.hpp"
#include "assets/menu_ink.hpp"
#include "assets/shapes.hpp"
#include "present/widgets/course_picture.hpp"
#include "present/widgets/surfaces.hpp"
#include "present/widgets/text.hpp"

namespace wingbeat::present {
namespace {

using assets::Icon;
using assets::Ink;
using assets::Picture;
namespace menu_ink = assets::menu_ink;

constexpr std::array kind_icons{Icon::halves, Icon::dragonfly, Icon::flip};
static_assert(kind_icons.size() == sim::kind_count, "Each of sim::kinds needs its icon here.");

/// Paints a row of an obstacle into fewer columns. Its first and last pixels stay, as they are its outline.
void paint_squeezed_row(Picture& canvas, const Ink* inks, Rect to) {
  int first = 0;
  int last = assets::obstacle_width - 1;
  while (first < last && inks[first] == 0) ++first;
  while (last > first && inks[last] == 0) --last;
  const int left = first * to.width / assets::obstacle_width;
  const int right = last * to.width / assets::obstacle_width;
  const bool outlined = right - left >= 3;
  for (int x = left; x <= right; ++x) {
    const int nearest = std::clamp((2 * x + 1) * assets::obstacle_width / (2 * to.width), first, last);
    const Ink ink = inks[outlined && x == left ? first : outlined && x == right ? last : nearest];
    if (ink != 0) canvas.set(to.left + x, to.top, ink);
  }
}

void paint_squeezed_obstacles(Picture& canvas, const Frame& frame, Point origin) {
  const auto squeezed = [&](int x) { return x * fraction_one / frame.editor->zoom; };
  const auto& variants = assets::obstacle_art(frame.scene.world->rules().style);
  for (const sim::Obstacle& obstacle : frame.editor->obstacles) {
    const assets::ObstacleArt& art = variants[obstacle.index % assets::obstacle_variant_count];
    const int left = squeezed(obstacle.x);
    const int width = std::max(1, squeezed(obstacle.right()) - left);
    obstacle.for_each_half([&](Rect box, bool upper) {
      for (int y = std::max(box.top, 0); y < std::min(box.bottom(), sim::field_height); ++y)
        paint_squeezed_row(canvas, (upper ? art.upper : art.lower).row(y - box.top),
                           {origin.x + left, origin.y + y, width, 1});
    });
  }
}

/// Paints only on the backdrop, so that the air lies behind birds and obstacles.
void paint_air(Picture& canvas, Rect column, int world_x, bool with_dots) {
  for (int y = column.top; y < column.bottom(); ++y) {
    const Ink ink = canvas.at(column.left, y);
    if (!assets::ink::is_backdrop(ink)) continue;
    const bool edge = y < column.top + 2 || y >= column.bottom() - 2;
    const bool dotted = with_dots && (world_x + y) % 4 == 0 && y % 2 == 0;
    canvas.set(column.left, y, edge || dotted ? menu_ink::teal.light : assets::paler(ink));
  }
}

void paint_ring(Picture& canvas, Rect rect, int thickness, Ink ink) {
  canvas.fill({rect.left, rect.top, rect.width, thickness}, ink);
  canvas.fill({rect.left, rect.bottom() - thickness, rect.width, thickness}, ink);
  canvas.fill({rect.left, rect.top, thickness, rect.height}, ink);
  canvas.fill({rect.right() - thickness, rect.top, thickness, rect.height}, ink);
}

void paint_outline(Picture& canvas, Rect rect, Ink ink) {
  paint_ring(canvas, inset(rect, -1), 4, menu_ink::dark);
  paint_ring(canvas, rect, 2, ink);
}

/// An arrow along `range`. Its heads show which way the gap goes as the bird passes, or both ways as it
/// turns.
void paint_swing(Picture& canvas, Rect range, int sinks) {
  constexpr int head = 6;
  for (const int rim : {1, 0}) {
    for (int y = -rim; y < range.height + rim; ++y) {
      const int from_end =
          std::min(sinks > 0 ? range.height : y, sinks < 0 ? range.height : range.height - 1 - y);
      const int reach = (from_end < head + rim ? from_end + 1 : 1) + rim;
      canvas.fill({range.left - reach, range.top + y, 2 * reach, 1},
                  rim == 1 ? menu_ink::dark : menu_ink::white);
    }
  }
}

void paint_grip(Picture& canvas, Rect grip) {
  paint_raised(canvas, grip, menu_ink::gold, false);
  const Point middle = grip.centre();
  for (const int by : {-2, 1}) {
    canvas.fill(grip.width > grip.height ? Rect{grip.left + 6, middle.y + by - 1, grip.width - 12, 1}
                                         : Rect{middle.x + by, grip.top + 6, 1, grip.height - 14},
                menu_ink::dark);
  }
}

/// A red disc with an exclamation mark.
void paint_warning(Picture& picture, Point centre, int radius) {
  assets::disc(picture, centre, radius + 1, menu_ink::dark);
  assets::disc(picture, centre, radius, menu_ink::white);
  assets::disc(picture, centre, radius - 1, menu_ink::ribbon);
  const int half = std::max(1, radius / 6);
  const int reach = radius * 2 / 3;
  picture.fill({centre.x - half, centre.y - reach, 2 * half, 2 * reach - 3 * half}, menu_ink::white);
  picture.fill({centre.x - half, centre.y + reach - 2 * half, 2 * half, 2 * half}, menu_ink::white);
}

/// Hatches the thing at fault. While that is out of view, its warning waits at that side with an arrow.
void paint_fault(Picture& canvas, Rect box, int ceiling) {
  constexpr int radius = 13;
  const Rect shown = canvas.clip(box);
  for (int y = shown.top; y < shown.bottom(); ++y) {
    for (int x = shown.left; x < shown.right(); ++x) {
      if ((x - box.left + y) % 8 < 2) canvas.set(x, y, menu_ink::ribbon);
    }
  }
  paint_outline(canvas, box, menu_ink::ribbon);
  const int side = box.right() < 0 ? -1 : box.left > canvas.width() ? 1 : 0;
  const int margin = side == 0 ? radius + 1 : 2 * radius;
  const Point centre{std::clamp(box.centre().x, margin, canvas.width() - margin),
                     std::max(box.top - radius, ceiling + 5 * radius)};
  for (int step = 0; side != 0 && step < 12; ++step)
    canvas.fill({centre.x + side * (radius + step - 2), centre.y + step - 12, 1, 24 - 2 * step},
                menu_ink::ribbon);
  paint_warning(canvas, centre, radius);
}

/// Dims all but a stretch. One without width is a line.
void paint_stretch(Picture& canvas, Rect box) {
  if (box.width > 0) {
    canvas.darken({0, box.top, box.left, box.height});
    canvas.darken({box.right(), box.top, canvas.width() - box.right(), box.height});
  }
  paint_outline(canvas, {box.left - 2, box.top + 1, box.width + 4, box.height - 2}, menu_ink::gold.body);
}

void paint_line(Picture& canvas, const std::vector<Point>& line, Point origin) {
  if (line.empty()) return;
  for (const int rim : {1, 0}) {
    for (Point last = line.front(); const Point point : line) {
      const Rect join{point.x, std::min(last.y, point.y), 1,
                      std::max(last.y, point.y) - std::min(last.y, point.y) + 1};
      canvas.fill(inset({join.left + origin.x, join.top + origin.y, join.width, join.height}, -1 - rim),
                  rim == 1 ? menu_ink::dark : menu_ink::gold.body);
      last = point;
    }
  }
  draw_edged_glyph(canvas, assets::icon_glyph(Icon::pencil), origin + line.back() - Point{0, 28},
                   menu_ink::white, menu_ink::dark, draw_large_glyph);
}

}  // namespace

void paint_editor_marks(Picture& canvas, const Frame& frame) {
  const EditorMarks& marks = *frame.editor;
  const Point origin{-frame.scene.camera, frame.framing.bar_rows};
  const auto placed = [&](Rect rect) {
    return Rect{rect.left + origin.x, rect.top + origin.y, rect.width, rect.height};
  };
  paint_squeezed_obstacles(canvas, frame, origin);
  // Squeezed, the dots would drown the obstacles. High contrast needs them all the same.
  const bool with_dots = marks.zoom < 2 * fraction_one || frame.scene.look.high_contrast;
  for (const Rect column : marks.usable_air) paint_air(canvas, placed(column), column.left, with_dots);
  for (const Point dot : marks.dots) {
    assets::disc(canvas, origin + dot, 4, menu_ink::dark);
    assets::disc(canvas, origin + dot, 3, assets::ink::dragonfly_light);
  }
  for (const auto [range, sinks] : marks.swings) paint_swing(canvas, placed(range), sinks);
  if (marks.stretch) paint_stretch(canvas, placed(*marks.stretch));
  if (marks.selection) paint_outline(canvas, placed(*marks.selection), menu_ink::gold.body);
  if (marks.fault) paint_fault(canvas, placed(*marks.fault), origin.y);
  for (const Rect grip : marks.grips) paint_grip(canvas, placed(grip));
  paint_line(canvas, marks.line, origin);
  if (marks.cursor)
    paint_outline(canvas, placed({marks.cursor->x - 20, marks.cursor->y - 14, 40, 28}),
                  marks.cursor_holds ? menu_ink::teal.light : menu_ink::white);
}

void paint_fault_on_picture(Picture& picture, const Rect& rect, const sim::MadeCourse& course, int x) {
  constexpr int radius = 7;
  const Rect world = pictured_part(course);
  const int column = rect.left + std::clamp(x - world.left, 0, world.width - 1) * rect.width / world.width;
  picture.fill({column - 1, rect.top + 1, 3, rect.height - 2}, menu_ink::ribbon);
  const int centre = std::max(rect.left + radius + 1, std::min(column, rect.right() - radius - 1));
  paint_warning(picture, {centre, rect.centre().y}, radius);
}

Icon kind_icon(sim::Kind kind) { return kind_icons[static_cast<std::size_t>(kind)]; }

}  // namespace wingbeat::present
