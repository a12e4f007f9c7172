#include "present/scene/collision_overlay.hpp"

#include <algorithm>

#include "assets/ink.hpp"
#include "assets/shapes.hpp"
#include "present/scene/placement.hpp"

namespace wingbeat::present {
namespace {

using assets::Picture;
namespace ink = assets::ink;

/// Outlines a box, dashed in dark and light, to show on any background.
void trace_box(Picture& frame, Rect box) {
  const auto dash = [&](int x, int y) {
    frame.set(x, y, ((x - box.left + y - box.top) & 2) == 0 ? ink::white : ink::iron_dark);
  };
  for (int x = box.left; x < box.left + box.width; ++x) {
    dash(x, box.top);
    dash(x, box.top + box.height - 1);
  }
  for (int y = box.top; y < box.top + box.height; ++y) {
    dash(box.left, y);
    dash(box.left + box.width - 1, y);
  }
}

/// Outlines a sprite's box and mask, but only within the field, where it can be hit.
void trace_sprite(Picture& frame, const Picture& sprite, Point corner) {
  const int top = std::max(corner.y, ui::bar_height);
  const Rect box{corner.x, top, sprite.width(), std::min(corner.y + sprite.height(), ui::ground_top) - top};
  trace_box(frame, box);
  const Rect area = frame.clip(box);
  for (int y = area.top; y < area.top + area.height; ++y) {
    const int row = y - corner.y;
    for (int column = area.left - corner.x; column < area.left + area.width - corner.x; ++column) {
      if (sprite.row(row)[column] != ink::outline) continue;
      // The eye has the outline's ink too.
      if (sprite.at(column - 1, row) * sprite.at(column + 1, row) == 0 ||
          sprite.at(column, row - 1) * sprite.at(column, row + 1) == 0) {
        frame.row(y)[corner.x + column] = ink::blossom;
      }
    }
  }
}

/// One tick's move is only a few pixels, so a thin line carries it on for this many ticks.
constexpr int ticks_shown = 20;

void trace_move(Picture& frame, const Scene& scene) {
  const Point move = scene.last_move;
  const Point centre = on_screen(scene, scene.bird.centre);
  const auto trace = [&](int first_tick, int last_tick, int swell, assets::Ink colour) {
    for (int quarter = 4 * first_tick; quarter <= 4 * last_tick; ++quarter) {
      const Rect spot{centre.x + sim::to_pixels(move.x * quarter / 4),
                      centre.y + sim::to_pixels(move.y * quarter / 4), 1, 1};
      frame.fill(inset(spot, -swell), colour);
    }
  };
  trace(0, ticks_shown, 1, ink::iron_dark);
  trace(-1, 0, 2, ink::iron_dark);
  trace(0, ticks_shown, 0, ink::white);
  trace(-1, 0, 1, ink::white);
}

}  // namespace

void paint_collisions(Picture& frame, const Scene& scene) {
  for_each_half(scene, frame.width(),
                [&](const Picture& half, Point corner) { trace_sprite(frame, half, corner); });
  for (const int y : {ui::bar_height - 1, ui::ground_top}) frame.fill({0, y, frame.width(), 1}, ink::blossom);
  const Point centre = scene.world->bird.centre;
  const Point from{sim::to_pixels(centre.x - scene.last_move.x),
                   sim::to_pixels(centre.y - scene.last_move.y)};
  const Point corner = bird_corner(scene, scene.bird.centre);
  if (scene.world->tick > 0) {
    const Point before = bird_corner(scene, from);
    trace_box(frame, {before.x, before.y, assets::bird_size, assets::bird_size});
    trace_move(frame, scene);
  }
  trace_sprite(frame, assets::bird_art(scene.bird.pose), corner);
}

}  // namespace wingbeat::present
