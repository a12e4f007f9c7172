#include "game/screens/courses/editor_view.hpp"

#include <algorithm>
#include <utility>

namespace wingbeat::game {
namespace {

using editor::Handle;
using editor::Stretch;
using sim::Thing;

constexpr int grip_thickness = 15;

Rect flat_grip(Point middle, int width) {
  return {middle.x - width / 2, middle.y - 7, width, grip_thickness};
}
Rect upright_grip(Point middle) { return {middle.x - 7, middle.y - 20, grip_thickness, 40}; }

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

EditorView::EditorView(const ui::Viewport& viewport, const editor::Draft& draft)
    : viewport_(viewport), draft_(draft) {}

int EditorView::camera() const { return std::max(-margin, left_ / zoom()); }

int EditorView::zoom_for(int world_width) const {
  return world_width * life_size / (width() - 2 * margin) + 1;
}

int EditorView::wide_zoom() const { return std::max(2 * life_size, zoom_for(1400)); }

int EditorView::whole_zoom() const { return zoom_for(draft_.made().finish_x()); }

Stretch EditorView::shown() const { return {unsqueezed(camera()), unsqueezed(camera() + width())}; }

bool EditorView::shows(Stretch stretch) const {
  return stretch.left >= shown().left && stretch.right <= shown().right;
}

Point EditorView::to_world(Point in_ui) const {
  const Point at = EditorFrame(viewport_).framing.to_world(in_ui, camera(), viewport_.ui_size);
  return {unsqueezed(at.x), at.y};
}

Point EditorView::reach() const {
  const int pixels = std::max(14, viewport_.control_side * width() / viewport_.ui_size.width / 2);
  return {unsqueezed(pixels), pixels};
}

void EditorView::scroll_to(int wanted) {
  // Beyond the finish there is always room to add to the course.
  left_ = zoom() * std::max(-margin, std::min(wanted, squeezed(draft_.made().finish_x()) - width() / 4));
}

int EditorView::camera_for(int x, int ui_x) const {
  return squeezed(x) - ui_x * width() / viewport_.ui_size.width;
}

void EditorView::zoom_to(int wanted, int x, int ui_x) {
  set_zoom(std::clamp(wanted, life_size, std::max({zoom(), 2 * wide_zoom(), whole_zoom()})));
  scroll_to(camera_for(x, ui_x));
}

void EditorView::reveal(Stretch stretch) {
  const int spare = unsqueezed(margin / 2);
  if (shows({stretch.left - spare, stretch.right + spare})) return;
  set_zoom(std::max(zoom(), zoom_for(stretch.width())));
  scroll_to(camera_for((stretch.left + stretch.right) / 2, viewport_.ui_size.width / 2));
}

present::Round EditorView::still_round() const {
  std::vector<Thing> still;
  for (Thing thing : draft_.things()) {
    if (shows_dots() && thing.right() == thing.x) continue;
    thing = editor::as_passed(thing);
    const int right = squeezed(thing.right());
    if (editor::has_width(thing)) thing.width = std::max(1, right - squeezed(thing.x));
    // The finish follows the last right edge. Squeezed obstacles are painted with the marks.
    thing.x += right - thing.right();
    still.push_back(thing);
  }
  return present::Round({.course = sim::make_course(draft_.course().mode, std::move(still))});
}

Rect EditorView::box_round(const Thing& thing) const {
  const Rect box = editor::box_of(thing);
  const int left = squeezed(box.left);
  if (box.width == 0) return inset(sim::dragonfly_box({left, box.top}), -6);
  const int top = std::max(1, box.top - 4);
  return {left - 4, top, squeezed(box.right()) - left + 8,
          std::min(box.bottom() + 4, sim::field_height - 1) - top};
}

void EditorView::mark_selection(present::EditorMarks& marks) const {
  if (const std::optional<Stretch> stretch = draft_.stretch()) {
    const int left = squeezed(stretch->left);
    const int right = squeezed(stretch->right);
    marks.stretch = {left, 0, right - left, sim::field_height};
    if (left < right)
      marks.grips = {upright_grip({left, sim::start_height}), upright_grip({right, sim::start_height})};
  }
  const Thing* thing = draft_.thing();
  if (!thing) return;
  const Rect box = marks.selection.emplace(box_round(*thing));
  const auto place = [&](Handle handle) { return squeezed(editor::place_of(*thing, handle)); };
  const int grip_width = std::clamp(box.width, 22, 32);
  const sim::Obstacle halves = thing->as_obstacle();
  if (editor::has_gap(*thing) && halves.has_upper())
    marks.grips.push_back(flat_grip(place(Handle::gap_top), grip_width));
  if (editor::has_gap(*thing) && halves.has_lower())
    marks.grips.push_back(flat_grip(place(Handle::gap_bottom), grip_width));
  if (!editor::has_width(*thing)) return;
  const int middle_in_view = (std::max(box.left, camera()) + std::min(box.right(), camera() + width())) / 2;
  marks.grips = {upright_grip(place(Handle::left)), upright_grip(place(Handle::right)),
                 flat_grip({std::clamp(middle_in_view, box.left, box.right()), place(Handle::whole).y}, 40)};
}

present::EditorMarks EditorView::marks(const pilot::CourseProof& proof,
                                       const std::optional<editor::Fault>& fault) const {
  present::EditorMarks marks;
  marks.zoom = zoom();
  for (int x = std::max(camera(), 0); x < camera() + width() && unsqueezed(x) < std::ssize(proof.usable_air);
       ++x) {
    const pilot::Rows rows = proof.usable_air[unsqueezed(x)];
    marks.usable_air.push_back({x, rows.top, 1, rows.bottom - rows.top});
  }
  const Stretch near{shown().left - 2 * assets::obstacle_width, shown().right};
  for (int obstacles = 0; const Thing& thing : draft_.things()) {
    const int index = editor::has_gap(thing) ? obstacles++ : 0;
    if (!near.contains(thing.x)) continue;
    if (shows_dots() && thing.right() == thing.x) marks.dots.push_back(squeezed(editor::place_of(thing)));
    if (editor::has_gap(thing) && zoom() > life_size)
      marks.obstacles.push_back(editor::as_passed(thing).as_obstacle(index));
    if (thing.swing == 0 || shows_dots()) continue;
    const sim::Obstacle gap = thing.as_obstacle();
    const int sinks = std::clamp(gap.speed_at(0) * 4 / thing.swing, -1, 1);
    const auto add = [&](int edge) {
      marks.swings.push_back({{squeezed(thing.right()) + 13, edge - thing.swing, 0, 2 * thing.swing}, sinks});
    };
    if (gap.has_upper()) add(gap.gap_top);
    if (gap.has_lower()) add(gap.gap_bottom);
  }
  mark_selection(marks);
  if (fault) marks.fault = box_round(fault->thing);
  return marks;
}

std::vector<Point> EditorView::line_of(const editor::Stroke& stroke) const {
  std::vector<Point> line;
  const int right = std::min(squeezed(stroke.stretch().right), camera() + width());
  for (int x = std::max(squeezed(stroke.stretch().left), camera()); x <= right; ++x)
    line.push_back({x, std::clamp(stroke.height_at(unsqueezed(x)), 0, sim::field_height)});
  return line;
}

}  // namespace wingbeat::game
