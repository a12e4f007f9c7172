#include "game/screens/courses/editor_view.hpp"

#include <algorithm>
#include <utility>

namespace wingbeat::game {
namespace {

/// The box round a whole obstacle or a dragonfly, if the draft has that one.
std::optional<Rect> box_of(const editor::Draft& draft, editor::Part part) {
  const sim::MadeCourse& course = draft.made();
  if (part.index >= (part.is_dragonfly() ? std::ssize(course.dragonflies()) : std::ssize(course.obstacles())))
    return std::nullopt;
  if (part.is_dragonfly()) return inset(sim::dragonfly_box(course.dragonflies()[part.index]), -6);
  const sim::Obstacle obstacle = draft.as_passed(part.index);
  const int top = obstacle.has_upper() ? 1 : obstacle.gap_bottom - 4;
  const int bottom = obstacle.has_lower() ? sim::field_height - 1 : obstacle.gap_top + 4;
  return Rect{obstacle.x - 4, top, assets::obstacle_width + 8, bottom - top};
}

}  // namespace

EditorFrame::EditorFrame(const ui::Viewport& viewport)
    : ui_size(viewport.ui_size),
      button(std::max(36, viewport.control_side)),
      bar_bottom(std::max(ui::bar_height, viewport.control_side)),
      framing{viewport.scene_size, viewport.bar_rows} {
  constexpr int margins = 6;
  const int ground = viewport.to_ui({0, ui::ground_top, 0, 0}).top;
  two_rows = ground + 2 * button + margins <= ui_size.height || ui_size.height > ui_size.width * 4 / 3;
  tray_top = ui_size.height - (two_rows ? 2 : 1) * button - margins;
  if (ground <= tray_top) return;
  const int tallest = std::min(ui::max_scene.height, ui::max_scene.width * ui_size.height / ui_size.width);
  const int wanted = ui_size.height * sim::field_height / std::max(tray_top - bar_bottom, 1);
  const int height = std::max(viewport.scene_size.height, std::min(wanted, tallest));
  framing = {
      {std::clamp(ui_size.width * height / ui_size.height, viewport.scene_size.width, ui::max_scene.width),
       height},
      std::max(ui::bar_height, bar_bottom * height / ui_size.height)};
}

present::Round still_round(const editor::Draft& draft) {
  std::vector<sim::Obstacle> still = draft.made().obstacles();
  for (sim::Obstacle& obstacle : still) obstacle = draft.as_passed(obstacle.index);
  return present::Round({.course = sim::make_course(draft.course().mode, {still, draft.made().dragonflies(),
                                                                          draft.made().zones()})});
}

present::EditorMarks marks_of(const editor::Draft& draft, const editor::LiveProof& proof,
                              const Rect& in_view) {
  const editor::Part selection = draft.selection();
  present::EditorMarks marks{.selection = box_of(draft, selection).value_or(Rect{})};
  const std::vector<pilot::Rows>& air = proof.latest().usable_air;
  for (int x = std::max(in_view.left, 0); x < in_view.right() && x < std::ssize(air); ++x)
    marks.usable_air.push_back({x, air[x].top, 1, air[x].bottom - air[x].top});
  for (const sim::Obstacle& obstacle : draft.made().obstacles()) {
    if (obstacle.swing == 0) continue;
    const auto add = [&](int edge) {
      marks.swings.push_back({obstacle.right() + 13, edge - obstacle.swing, 0, 2 * obstacle.swing});
    };
    if (obstacle.has_upper()) add(obstacle.gap_top);
    if (obstacle.has_lower()) add(obstacle.gap_bottom);
  }
  if (selection.on_obstacle()) {
    for (const editor::Part::Kind edge : {editor::Part::Kind::gap_top, editor::Part::Kind::gap_bottom}) {
      const sim::Obstacle& obstacle = draft.made().obstacles()[selection.index];
      if (edge == editor::Part::Kind::gap_top ? obstacle.has_upper() : obstacle.has_lower())
        marks.grips.push_back(draft.handle_of({edge, selection.index}));
    }
  }
  if (const std::optional<editor::Part> fault = proof.fault()) marks.fault = box_of(draft, *fault);
  return marks;
}

}  // namespace wingbeat::game
