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

using assets::Ink;
using assets::Picture;
namespace ink = assets::ink;

static_assert(assets::girder_height == ui::bar_height);

/// A faint line drawing of the bird, through which the scene shows paler.
void paint_ghost(Picture& frame, const Scene& scene, const Figure& ghost) {
  const Picture& bird = assets::atlas().birds[ghost.pose];
  const bool dim_town = (theme_for(scene).haze >> 8 & 255) < 112;
  const Ink edge = dim_town ? ink::stone_light : ink::water;
  const Point corner = bird_corner(scene, ghost.centre);
  const Rect area = frame.clip({corner.x, corner.y, bird.width(), bird.height()});
  for (int y = area.top; y < area.top + area.height; ++y) {
    for (int x = area.left; x < area.left + area.width; ++x) {
      const Ink part = bird.row(y - corner.y)[x - corner.x];
      Ink& behind = frame.row(y)[x];
      if (part == ink::outline) {
        behind = edge;
      } else if (part == ink::white) {
        behind = ink::white;
      } else if (part == ink::back_dark || part == ink::beak) {
        behind = assets::darker(behind);
      } else if (part != ink::clear) {
        behind = assets::paler(behind);
      }
    }
  }
}

}  // namespace

void paint_bird(Picture& frame, const Scene& scene) {
  frame.draw(assets::atlas().birds[scene.bird.pose], bird_corner(scene, scene.bird.centre));
}

void paint_obstacles(Picture& frame, const Scene& scene) {
  for_each_half(scene, frame.width(), [&](const Picture& half, Point corner) { frame.draw(half, corner); });
}

ScenePainter::ScenePainter() : girder_(assets::draw_girder()), ground_(assets::draw_ground()) {}

void ScenePainter::paint_ground(Picture& frame, const Scene& scene) const {
  const auto ripple = static_cast<int>(scene.look.reduced_motion ? 0 : scene.clock & 255);
  for (int y = 0; y < frame.height() - ui::ground_top; ++y) {
    const int sway = y > assets::waterline ? assets::wave(y * 27 + ripple) / 100 : 0;
    // Below the strip, its last rows of open water repeat, each time from somewhere else.
    const int beyond = y - ground_.height();
    const int row = beyond < 0 ? y : ground_.height() - 1 - beyond % 16;
    assets::copy_row(frame, ui::ground_top + y, ground_.row(row), scene.travelled + sway + (y - row) * 331);
  }
}

void ScenePainter::paint(Picture& frame, const Scene& scene) const {
  backdrop_.paint(frame, scene);
  paint_obstacles(frame, scene);
  paint_ground(frame, scene);
  paint_wake(frame, scene);
  for (const Ghost& ghost : scene.ghosts) paint_ghost(frame, scene, ghost.figure);
  paint_bird(frame, scene);
  for (int y = 0; y < ui::bar_height; ++y) assets::copy_row(frame, y, girder_.row(y), 0);
  if (scene.look.show_collisions) paint_collisions(frame, scene);
  paint_crash(frame, scene);
}

}  // namespace wingbeat::present
