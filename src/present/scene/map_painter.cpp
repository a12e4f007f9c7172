#include "present/scene/map_painter.hpp"

#include <algorithm>
#include <cstdlib>

#include "assets/menu_ink.hpp"
#include "assets/shapes.hpp"
#include "base/random.hpp"
#include "present/widgets/map_stop.hpp"

namespace wingbeat::present {
namespace {

using assets::Picture;
namespace map_ink = assets::map_ink;
namespace menu_ink = assets::menu_ink;

/// Small waves that swell and fade on open water.
void paint_ripples(Picture& picture, int clock) {
  Random random(13);
  for (int index = 0; index < picture.width() * picture.height() / 700; ++index) {
    const Point at{random.between(0, picture.width()), random.between(0, picture.height())};
    const int half = assets::wave(clock / 2 + index * 53) / 70;
    for (int x = -half; x <= half && half > 0; ++x) {
      const Point pixel{at.x + x, at.y + std::abs(x) / 2};
      const assets::Ink ink = picture.at(pixel.x, pixel.y);
      if (ink == map_ink::deep || ink == map_ink::water) picture.set(pixel.x, pixel.y, map_ink::shallows);
    }
  }
}

/// Gold studs along the part of the road that has been travelled.
void paint_studs(Picture& picture, std::span<const Point> road, int top) {
  Point last = road.front();
  for (const Point at : road) {
    if (std::abs(at.x - last.x) + std::abs(at.y - last.y) < 11) continue;
    assets::disc(picture, {at.x, top + at.y}, 3, menu_ink::copper.shadow);
    assets::disc(picture, {at.x, top + at.y}, 2, menu_ink::gold.body);
    last = at;
  }
}

/// The map begins at row `top` of the UI.
assets::MapPlan plan_of(const Frame& frame, int chapter, int top) {
  assets::MapPlan plan{chapter, {frame.size.width, frame.size.height - top}, {}, {}};
  for (const ui::Widget& widget : frame.widgets) {
    // The houses must not move when a notice comes and goes.
    if (widget.role == ui::Role::notice) continue;
    const bool is_stop = widget.shows<ui::MapStop>();
    const Rect covered = is_stop ? parts_of_stop(widget).card : widget.rect;
    plan.covered.push_back({covered.left, covered.top - top, covered.width, covered.height + 8});
    if (is_stop) plan.stops.push_back(plan.covered.back().centre());
  }
  return plan;
}

}  // namespace

void MapPainter::paint(Picture& picture, const Frame& frame) {
  const Scene& scene = frame.scene;
  if (!scene.map_chapter) return;
  const int top = frame.to_ui({0, 0}).y;
  if (revision_ != frame.revision) {
    revision_ = frame.revision;
    if (assets::MapPlan plan = plan_of(frame, *scene.map_chapter, top); plan != plan_) {
      plan_ = std::move(plan);
      land_ = assets::draw_map(plan_);
      road_ = assets::road_through(plan_);
    }
  }

  if (scene.look.high_contrast) {
    picture.fill({0, top, land_.width(), land_.height()}, assets::ink::zenith);
    for (const Point at : road_) assets::disc(picture, {at.x, top + at.y}, 5, menu_ink::iron.light);
  } else {
    picture.draw(land_, {0, top});
    paint_ripples(picture, scene.look.reduced_motion ? 0 : static_cast<int>(scene.clock & 511));
  }

  for (std::size_t leg = 0; const ui::Widget& widget : frame.widgets) {
    if (!widget.shows<ui::MapStop>()) continue;
    if (widget.on)
      paint_studs(picture, std::span(road_).subspan(leg * assets::points_per_leg, assets::points_per_leg),
                  top);
    ++leg;
  }
}

void paint_waiting_bird(Picture& picture, const ui::Widget& widget, const Scene& scene) {
  const auto* stop = std::get_if<ui::MapStop>(&widget.art);
  if (!stop || !stop->next) return;
  const Rect card = parts_of_stop(widget).card;
  const int bobbing = scene.bird.centre.y - sim::start_height;
  const Rect box = sim::bird_box({std::max(card.left - 12, 14), card.bottom() - 14 + bobbing});
  picture.draw(assets::bird_art(scene.bird.pose), {box.left, box.top});
}

}  // namespace wingbeat::present
