#pragma once

#include "present/scene/scene.hpp"
#include "ui/viewport.hpp"

namespace wingbeat::present {

/// Where a world pixel is in the frame.
constexpr Point on_screen(const Scene& scene, Point point) {
  return {point.x - scene.camera, point.y + ui::bar_height};
}

/// The top left corner of a bird's picture in the frame.
constexpr Point bird_corner(const Scene& scene, Point centre) {
  const Rect box = sim::bird_box(centre);
  return on_screen(scene, {box.left, box.top});
}

/// Calls `visit(picture, corner)` for each half of an obstacle that a frame of this width may show.
template <class Visit>
void for_each_half(const Scene& scene, int width, Visit visit) {
  const sim::World& world = *scene.world;
  const auto& variants = assets::obstacle_art(world.rules().style);
  const int hidden = fraction_one - scene.obstacles_out;
  for (sim::Obstacle obstacle = scene.leftmost; hidden < fraction_one && obstacle.x < scene.camera + width;
       obstacle = world.terrain.obstacles.after(obstacle)) {
    const assets::ObstacleArt& art = variants[obstacle.index % assets::obstacle_variant_count];
    const sim::Obstacle now = world.terrain.placed(obstacle);
    const int raised = now.gap_top * hidden / fraction_one;
    const int lowered = (sim::field_height - now.gap_bottom) * hidden / fraction_one;
    now.for_each_half([&](Rect box, bool upper) {
      visit(upper ? art.upper : art.lower,
            on_screen(scene, {box.left, box.top + (upper ? -raised : lowered)}));
    });
  }
}

}  // namespace wingbeat::present
