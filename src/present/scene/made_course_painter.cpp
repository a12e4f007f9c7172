#include "present/scene/made_course_painter.hpp"

#include <cstdlib>

#include "assets/finish.hpp"
#include "assets/ink.hpp"
#include "assets/shapes.hpp"
#include "present/scene/placement.hpp"

namespace wingbeat::present {
namespace {

using assets::Picture;

constexpr int perch_distance = 50;  // From the finish line to the tip of the branch.
constexpr int branch_height = 232;

void paint_dragonfly(Picture& frame, const Scene& scene, Point centre) {
  const Point at = on_screen(scene, centre);
  const int phase = scene.look.reduced_motion ? 0 : static_cast<int>((scene.clock * 3 + centre.x) & 255);
  assets::glow(frame, at, 14 + assets::wave(phase) / 100);
  const Rect box = sim::dragonfly_box(at);
  frame.draw(assets::dragonfly_art(), {box.left, box.top});
  // A glint runs over the wings. The shape never changes, as it is what the bird must touch.
  const int glint = box.top + phase / 4 % 24;
  for (int x = box.left; x < box.left + box.width; ++x) {
    if (assets::dragonfly_art().at(x - box.left, glint - box.top) == assets::ink::wing)
      frame.set(x, glint, assets::ink::dragonfly_light);
  }
}

}  // namespace

Point perch_of(const sim::MadeCourse& course) {
  return {course.finish_x() + perch_distance + 82, branch_height - 10};
}

void paint_finish_and_dragonflies(Picture& frame, const Scene& scene) {
  const sim::MadeCourse* course = scene.world->terrain.obstacles.made;
  if (!course) return;
  const Point finish = on_screen(scene, {course->finish_x(), 0});
  if (finish.x < frame.width() + assets::bird_size) {
    constexpr int perch_top = branch_height - assets::branch_row;
    static const Picture line = assets::draw_finish_line(sim::field_height);
    static const Picture perch = assets::draw_perch(sim::field_height - perch_top);
    frame.draw(line, {finish.x - line.width() / 2, finish.y});
    frame.draw(perch, {finish.x + perch_distance, finish.y + perch_top});
  }
  for (std::size_t index = 0; index < course->dragonflies().size(); ++index) {
    const Point centre = course->dragonflies()[index];
    const bool in_view = std::abs(centre.x - scene.camera - frame.width() / 2) < frame.width() / 2 + 20;
    if (in_view && !scene.world->caught[index]) paint_dragonfly(frame, scene, centre);
  }
}

}  // namespace wingbeat::present
