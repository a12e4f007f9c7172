#include "present/scene/guide_painter.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <string_view>

#include "assets/shapes.hpp"
#include "present/scene/effects.hpp"
#include "present/widgets/widget_style.hpp"

namespace wingbeat::present {
namespace {

using assets::Picture;
namespace menu_ink = assets::menu_ink;

constexpr std::string_view arrow =
    "...00..."
    "..0000.."
    ".000000."
    "00000000"
    "...00..."
    "...00..."
    "...00..."
    "...00...";
constexpr std::string_view flipped_arrow =
    "...00..."
    "...00..."
    "...00..."
    "...00..."
    "00000000"
    ".000000."
    "..0000.."
    "...00...";
constexpr std::string_view cross =
    "00....00"
    "000..000"
    ".000000."
    "..0000.."
    "..0000.."
    ".000000."
    "000..000"
    "00....00";

void paint_mark(Picture& picture, Point at, std::string_view sign, const Surface& surface) {
  assets::disc(picture, at, flap_mark_radius, menu_ink::dark);
  assets::disc(picture, at, flap_mark_radius - 1, surface.ramp.body);
  assets::stamp(picture, {at.x - 4, at.y - 4}, 8, sign, surface.text);
}

/// Where a flap's mark goes. In a shrunken scene it could hide the whole bird, so there it stands behind it.
Point place_of_mark(const Frame& frame, Point flap) {
  const Point at = frame.to_ui(flap);
  const Point bird = frame.to_ui(frame.scene.world->bird.pixel());
  const bool bird_is_tiny = frame.size != frame.framing.scene_size && frame.scene.world->crash;
  const Rect hiding = inset({bird.x, bird.y, 0, 0}, -flap_mark_radius);
  return bird_is_tiny && contains(hiding, at) ? Point{bird.x - 2 * flap_mark_radius, at.y} : at;
}

void paint_dots(Picture& picture, const Frame& frame) {
  constexpr int spacing = 6;
  std::optional<Point> last;
  for (const Point point : frame.guide.path) {
    const Point at = frame.to_ui(point);
    const Point step = last ? Point{at.x - last->x, at.y - last->y} : Point{spacing, 0};
    const bool under_bar = point.y < frame.framing.lift;
    if (under_bar || step.x * step.x + step.y * step.y < spacing * spacing) continue;
    assets::disc(picture, at, 2, menu_ink::teal.shadow);
    picture.fill({at.x - 1, at.y - 1, 2, 2}, menu_ink::gold.light);
    last = at;
  }
}

/// A wedge that narrows from the nearest part of `words` to `mark`, and passes behind the `bird`.
void paint_pointer(Picture& picture, Rect words, Point mark, Rect bird) {
  const Rect inner = inset(words, 6);
  const Point from{std::clamp(mark.x, inner.left, inner.left + inner.width),
                   std::clamp(mark.y, inner.top, inner.top + inner.height)};
  const int steps = std::max({std::abs(mark.x - from.x), std::abs(mark.y - from.y), 1});
  for (int step = 0; step < steps; ++step) {
    const Point at{from.x + (mark.x - from.x) * step / steps, from.y + (mark.y - from.y) * step / steps};
    const int radius = std::max(1, 5 - step / 5);
    if (!contains(inset(bird, -radius), at)) assets::disc(picture, at, radius, menu_ink::dark);
  }
}

}  // namespace

void paint_guide(Picture& picture, const Frame& frame) {
  const Guide& guide = frame.guide;
  if (guide.path.empty()) return;
  paint_dots(picture, frame);
  const auto words = std::ranges::find_if(frame.widgets, [](const ui::Widget& widget) {
    return widget.role == ui::Role::paragraph && !widget.on_panel;
  });
  if (words != frame.widgets.end() && (guide.skipped || !guide.flaps.empty()))
    paint_pointer(picture, words->rect, frame.to_ui(guide.skipped ? *guide.skipped : guide.flaps.front()),
                  sim::bird_box(frame.to_ui(frame.scene.world->bird.pixel())));
  for (const Point flap : guide.flaps) {
    const bool flipped = frame.scene.world->terrain.obstacles.air_at(flap.x).down < 0;
    paint_mark(picture, place_of_mark(frame, flap), flipped ? flipped_arrow : arrow, surfaces::gold);
  }
  if (guide.skipped) paint_mark(picture, place_of_mark(frame, *guide.skipped), cross, surfaces::iron);
  if (const std::optional<sim::Collision>& crash = frame.scene.world->crash)
    paint_hit_mark(picture, frame.to_ui(crash->contact), resting_mark_reach);
}

}  // namespace wingbeat::present
