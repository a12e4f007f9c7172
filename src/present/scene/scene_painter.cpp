#include "present/scene/scene_painter.hpp"

#include "present/colour/theme.hpp"
#include "present/scene/collision_overlay.hpp"
#include "present/scene/effects.hpp"
#include "present/scene/made_course_painter.hpp"
#include "present/scene/placement.hpp"
#include "present/scene/zone_painter.hpp"

namespace wingbeat::present {

using assets::Picture;

static_assert(assets::girder_height == ui::bar_height);

void paint_obstacles(Picture& frame, const Scene& scene) {
  if (scene.obstacles_out == 0) return;
  for_each_half(scene, frame.width(), [&](const Picture& half, Point corner) { frame.draw(half, corner); });
}

/// Draws a little of the art that later frames will need, and returns false when none is left. What a round
/// needs comes first, as one may start at any moment.
bool ScenePainter::draw_some_art_ahead(int frame_height, const Scene& scene) {
  constexpr int birds_done = assets::tilt_count;
  const int step = art_steps_;
  if (step <= birds_done + 3) ++art_steps_;
  if (step == 0) return true;  // The first frame has had enough to draw.
  if (step <= birds_done) {
    assets::bird_art(
        assets::pose_of(assets::Wings::gliding, assets::min_tilt + (step - 1) * assets::tilt_step));
  } else if (step == birds_done + 1) {
    scene.world->terrain.ruleset->masks();
  } else if (step == birds_done + 2) {
    ghost_art();
  } else {
    assets::obstacle_art(scene.world->rules().style);
    return step == birds_done + 3 || scenery_.draw_ahead(frame_height, scene);
  }
  return true;
}

void ScenePainter::paint(Picture& frame, const Scene& scene) {
  const Theme theme = theme_for(scene);
  palette_ = palette_for(scene, theme);
  scenery_.move_to(place_of(scene.world->rules().place));
  scenery_.paint_backdrop(frame, scene, theme);
  paint_zones(frame, scene);
  paint_ghosts_and_labels(frame, scene);
  paint_obstacles(frame, scene);
  paint_finish_and_dragonflies(frame, scene);
  scenery_.paint_ground(frame, scene);
  paint_puff_and_confetti(frame, scene);
  paint_bird(frame, scene);
  for (int x = 0; x < frame.width(); x += girder_.width()) frame.draw(girder_, {x, 0});
  if (scene.look.show_collisions) paint_collisions(frame, scene);
  paint_crash(frame, scene);
  prepared_ = !draw_some_art_ahead(frame.height(), scene);
}

}  // namespace wingbeat::present
