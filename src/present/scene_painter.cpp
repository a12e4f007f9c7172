#include "present/scene_painter.hpp"

#include "assets/girder.hpp"
#include "assets/ground.hpp"
#include "assets/ink.hpp"
#include "assets/shapes.hpp"
#include "assets/strip.hpp"
#include "present/collision_overlay.hpp"
#include "present/effects.hpp"
#include "present/placement.hpp"
#include "present/theme.hpp"

namespace wingbeat::present {
namespace {

using assets::Picture;

static_assert(assets::girder_height == ui::bar_height);

}  // namespace

void paint_obstacles(Picture& frame, const Scene& scene) {
  for_each_half(scene, frame.width(), [&](const Picture& half, Point corner) { frame.draw(half, corner); });
}

ScenePainter::ScenePainter() : girder_(assets::draw_girder()), ground_(assets::draw_ground()) {}

void ScenePainter::paint_ground(Picture& frame, const Scene& scene) const {
  // The camera moves only in a round, when the ground must keep pace with the obstacles.
  const std::int64_t distance = scene.look.reduced_motion ? scene.camera : scene.travelled;
  const auto ripple = static_cast<int>(scene.look.reduced_motion ? 0 : scene.clock & 255);
  for (int y = 0; y < frame.height() - ui::ground_top; ++y) {
    const int sway = y > assets::waterline ? assets::wave(y * 27 + ripple) / 100 : 0;
    // Below the strip, its last rows of open water repeat, each time from somewhere else.
    const int beyond = y - ground_.height();
    const int row = beyond < 0 ? y : ground_.height() - 1 - beyond % 16;
    assets::copy_row(frame, ui::ground_top + y, ground_.row(row), distance + sway + (y - row) * 331);
  }
}

void ScenePainter::paint(Picture& frame, const Scene& scene) {
  const Theme theme = theme_for(scene);
  palette_ = palette_for(scene, theme);
  backdrop_.paint(frame, scene, theme);
  paint_followers(frame, scene);
  paint_obstacles(frame, scene);
  paint_ground(frame, scene);
  paint_wake(frame, scene);
  paint_bird(frame, scene);
  for (int y = 0; y < ui::bar_height; ++y) assets::copy_row(frame, y, girder_.row(y), 0);
  if (scene.look.show_collisions) paint_collisions(frame, scene);
  paint_advice(frame, scene);
  paint_crash(frame, scene);
}

}  // namespace wingbeat::present
