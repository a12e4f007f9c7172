// From fingers, the mouse and keys to the editor's edits.
#include <algorithm>
#include <cstdlib>
#include <utility>

#include "game/screens/courses/editor.hpp"
#include "present/widgets/course_picture.hpp"

namespace wingbeat::game {

using editor::Handle;
using editor::Stretch;
using ui::Key;

Rect Editor::strip() const {
  return std::ranges::find(laid_out.widgets(), ui::Role::picture, &ui::Widget::role)->rect;
}

void Editor::touch(const ui::Touch& touch) {
  if (touch.phase == ui::Touch::Phase::down) {
    const EditorFrame frame(viewport);
    if ((touch.at.y < frame.bar_bottom || touch.at.y >= frame.tray_top) && !contains(strip(), touch.at))
      return;
    if (cursor_.holding) drop();
    glides_to_.reset();
  }
  const Gesture gesture = gestures_.follow(touch, age);
  if (gesture.kind == Gesture::Kind::none) return;
  gesture_ = gesture;
  if (gesture.kind == Gesture::Kind::tap) tap(gesture.at);
  if (gesture.kind == Gesture::Kind::drag && grab_ == Grab::none) begin_drag(gesture.from, gesture.at);
  if (gesture.kind == Gesture::Kind::pinch && grab_ != Grab::pinch) begin_pinch(gesture.from);
  if (gesture.kind == Gesture::Kind::drag || gesture.kind == Gesture::Kind::pinch)
    drag(gesture.at);
  else
    drop();
}

void Editor::tap(Point at) {
  if (contains(strip(), at)) {
    grab_ = Grab::strip;
    return drag(at);
  }
  let_go();
  const Point in_world = view_.to_world(at);
  const std::optional<editor::Hit> hit =
      editor::hit_at(draft_.things(), draft_.part(), in_world, view_.reach());
  if (draft_.stretch()) {
    draft_.select_between(in_world.x, in_world.x);
  } else if (hit && (hit->solid || !drawing_)) {
    drawing_.reset();
    draft_.select(hit->part);
  } else if (!drawing_ && in_world.y < sim::field_height) {
    report(draft_.add(sim::Kind::obstacle, in_world));
    finish_edit();
  }
}

void Editor::begin_drag(Point from, Point to) {
  const Point at = grabbed_ = view_.to_world(from);
  if (contains(strip(), from)) {
    grab_ = Grab::strip;
    return;
  }
  const std::optional<editor::Hit> hit = editor::hit_at(draft_.things(), draft_.part(), at, view_.reach());
  const int sideways = std::abs(to.x - from.x);
  const int vertical = std::abs(to.y - from.y);
  const bool moves_gap = hit && editor::has_gap(draft_.things()[hit->part.index]) && vertical > 2 * sideways;
  const bool has_tool = drawing_ || draft_.stretch();
  if (at.y >= sim::field_height || (!has_tool && !moves_gap && !(hit && hit->solid))) {
    grab_ = Grab::air;
    return;
  }
  let_go();
  if (has_tool || !hit) return grab_with_tool(at, view_.reach().x);
  editor::Part part = hit->part;
  const sim::Thing thing = draft_.things()[part.index];
  // The edge of a gap cannot go sideways, so that means the whole obstacle.
  if (editor::has_gap(thing) && sideways > 2 * vertical) part.handle = Handle::whole;
  draft_.select(part);
  draft_.commit();
  grab_ = hit->solid ? Grab::part : Grab::gap;
  grabbed_ = at - editor::place_of(thing, part.handle);
}

void Editor::begin_pinch(Point middle) {
  // The first finger may have begun an edit before the second landed.
  if (drawing_ && grab_ == Grab::pen) drawing_->strokes.pop_back();
  if (grab_ != Grab::none && !mending_) draft_.revert();
  grab_ = Grab::pinch;
  grabbed_ = view_.to_world(middle);
  grabbed_zoom_ = view_.zoom();
}

void Editor::drag(Point to) {
  if (grab_ == Grab::strip) {
    const Rect all = present::pictured_part(draft_.made());
    const int x = all.left + (to.x - strip().left) * all.width / strip().width;
    view_.scroll_to(view_.camera_for(x, viewport.ui_size.width / 2));
  } else if (grab_ == Grab::air) {
    view_.scroll_to(view_.camera_for(grabbed_.x, to.x));
  } else if (grab_ == Grab::pinch) {
    view_.zoom_to(grabbed_zoom_ * fraction_one / gesture_.spread, grabbed_.x, to.x);
  } else {
    move_grab(view_.to_world(to));
  }
}

void Editor::grab_with_tool(Point at, int reach) {
  grabbed_ = at;
  if (drawing_) {
    grab_ = Grab::pen;
    if (drawing_->strokes.empty()) {
      drawing_->before = draft_.things();
      drawing_->was_passable = proof_.decide(draft_.course()).passable;
    }
    drawing_->before_last = draft_.things();
    drawing_->strokes.emplace_back(at);
    return;
  }
  const Stretch stretch = draft_.stretch().value_or(Stretch{});
  reach = std::min(reach, stretch.width() / 4);
  grab_ = Grab::stretch_end;
  // The end that stays is held.
  if (std::abs(at.x - stretch.left) < reach)
    grabbed_.x = stretch.right;
  else if (std::abs(at.x - stretch.right) < reach)
    grabbed_.x = stretch.left;
  else if (stretch.contains(at.x))
    grab_ = Grab::stretch;
}

void Editor::move_grab(Point to) {
  if (grab_ == Grab::part) draft_.move_to(to - grabbed_);
  if (grab_ == Grab::gap) draft_.move_to({cursor_.place(draft_).x, to.y - grabbed_.y});
  if (grab_ == Grab::stretch_end) draft_.select_between(grabbed_.x, to.x);
  if (grab_ == Grab::stretch) {
    // A stretch that is moved one way keeps its place the other way, however the hand wobbles.
    const Point by = to - grabbed_;
    const bool sideways = std::abs(view_.squeezed(by).x) > std::abs(by.y);
    draft_.move_stretch(sideways ? Point{by.x, 0} : Point{0, by.y});
  }
  if (grab_ == Grab::pen && drawing_) {
    drawing_->strokes.back().extend(to);
    draw(drawing_->before_last, drawing_->strokes.back());
  }
}

void Editor::drop() {
  const Grab held = std::exchange(grab_, Grab::none);
  const bool by_cursor = std::exchange(cursor_.holding, false);
  if (held == Grab::none) return;
  if (held == Grab::air || held == Grab::strip || held == Grab::pinch) return forget_hidden_selection();
  if (held == Grab::pen || held == Grab::stretch_end) {
    const editor::Things counted =
        editor::piece_of(draft_.things(), draft_.stretch().value_or(Stretch{0, draft_.made().finish_x()}));
    outbox.announce(tr("Obstacles: {count}", {{"count", std::ranges::count_if(counted, editor::has_gap)}}));
  }
  if (held == Grab::pen && drawing_) {
    const int end = drawing_->strokes.back().stretch().right;
    start_easing();
    // A line that has got near the right side goes on from the left.
    const Stretch shown = view_.shown();
    if (!by_cursor && end > shown.right - shown.width() / 3 &&
        end >= draft_.made().obstacles().back().x - 200)
      glides_to_ = view_.camera_for(end, viewport.ui_size.width / 3);
  }
  finish_edit();
}

void Editor::forget_hidden_selection() {
  const Stretch shown = view_.shown();
  const int middle = (shown.left + shown.right) / 2;
  const sim::Thing* thing = draft_.thing();
  if (thing && (thing->right() < shown.left || thing->x > shown.right)) draft_.select({});
  if (const auto place = draft_.stretch(); place && place->width() == 0 && !view_.shows(*place))
    draft_.select_between(middle, middle);
  if (!shown.contains(cursor_.free_place.x)) cursor_.free_place.x = middle;
}

/// Glides on after a stroke, and scrolls while something is dragged to the side of the UI and held there.
void Editor::scroll_by_time(ui::Microseconds since) {
  const auto pixels = [&](int milliseconds_per_view) {
    const ui::Microseconds period = milliseconds_per_view * ui::millisecond;
    return static_cast<int>(age * view_.width() / period - since * view_.width() / period);
  };
  const int camera = view_.camera();
  if (glides_to_) {
    const int wanted =
        preferences.look().reduced_motion ? *glides_to_ : std::min(*glides_to_, camera + pixels(600));
    view_.scroll_to(wanted);
    if (view_.camera() != wanted || wanted == *glides_to_) glides_to_.reset();
  }
  const Handle handle = draft_.part().value_or(editor::Part{}).handle;
  const bool goes_sideways =
      grab_ == Grab::pen || grab_ == Grab::stretch || grab_ == Grab::stretch_end ||
      (grab_ == Grab::part && handle != Handle::gap_top && handle != Handle::gap_bottom);
  if (!goes_sideways || cursor_.holding) return;
  constexpr int edge = 28;
  const bool right =
      gesture_.at.x > std::max(viewport.ui_size.width - edge, gesture_.from.x + Gestures::slip);
  const bool left = gesture_.at.x < std::min(edge, gesture_.from.x - Gestures::slip);
  if (!left && !right) return;
  // Under the pen the paper moves slowly enough to draw on.
  view_.scroll_to(camera + (right ? 1 : -1) * pixels(grab_ == Grab::pen ? 3000 : 1200));
  if (view_.camera() != camera) drag(gesture_.at);
}

void Editor::wheel(const ui::Wheel& wheel) {
  if (grab_ != Grab::none) return;
  glides_to_.reset();
  const int turn = std::clamp(wheel.by.y, -3 * ui::Wheel::notch, 3 * ui::Wheel::notch);
  if (std::abs(wheel.by.x) > std::abs(turn)) {
    view_.scroll_to(view_.camera() + wheel.by.x);
  } else {
    // Each notch zooms by a quarter.
    constexpr int whole = 4 * ui::Wheel::notch;
    const int zoom = turn > 0 ? (view_.zoom() * (whole + turn) + whole - 1) / whole
                              : view_.zoom() * whole / (whole - turn);
    view_.zoom_to(zoom, view_.to_world(wheel.at).x, wheel.at.x);
  }
  forget_hidden_selection();
}

/// The cursor has the arrows until it leaves for the controls below, and Up leads back.
bool Editor::wants_key(Key key) const {
  if (key == Key::undo || key == Key::redo || key == Key::up) return true;
  return focused == 0 &&
         (key == Key::left || key == Key::right || (key == Key::down && cursor_.can_step_down(draft_)));
}

bool Editor::press(const ui::Press& press) {
  const Key key = press.key;
  const bool leaves = key == Key::escape || key == Key::cancel;
  if (key == Key::undo || key == Key::redo) {
    edit([&] { step_history(key == Key::redo); });
  } else if (key == Key::erase) {
    edit([&] { erase(); });
  } else if (focused != 0 && key == Key::up) {
    focused = 0;
  } else if (wants_key(key)) {
    press_arrow(key);
  } else if (cursor_.holding && (leaves || key == Key::confirm)) {
    drop();
  } else if (leaves && (draft_.stretch() || (drawing_ && has_edited_))) {
    deselect();
  } else if (leaves) {
    leave();
  } else if (key == Key::confirm) {
    press_confirm();
  } else if (key == Key::pause) {
    screens.push(trial());
  }
  return true;
}

/// With a tool or on a part, Enter is a finger that goes down at the cursor and stays there.
void Editor::press_confirm() {
  let_go();
  cursor_.free_place = cursor_.place(draft_);
  if (drawing_ || draft_.stretch()) {
    grab_with_tool(cursor_.free_place, 1);
  } else if (draft_.part()) {
    grab_ = Grab::part;
    grabbed_ = {};
  } else {
    report(draft_.add(sim::Kind::obstacle, cursor_.free_place));
    finish_edit();
    reveal_selection();
  }
  cursor_.holding = grab_ != Grab::none;
}

void Editor::press_arrow(Key key) {
  constexpr Point tool_step{assets::obstacle_width, 20};
  const int direction = key == Key::left || key == Key::up ? -1 : 1;
  const bool sideways = key == Key::left || key == Key::right;
  const bool again = std::exchange(last_arrow_, key) == key;
  Point& at = cursor_.free_place;
  said_.clear();
  if (grab_ == Grab::part) {
    // Quick presses of one key go further and further. Kept up, they take a thing past its neighbour.
    const bool hurries = age - std::exchange(last_arrow_at_, age) < 300 * ui::millisecond && again;
    arrow_step_ = hurries ? std::min(arrow_step_ + 4, 24) : 4;
    if (!again) at = cursor_.place(draft_);
    (sideways ? at.x : at.y) += direction * arrow_step_;
    move_grab(at);
    my_courses.update(saved_, draft_.course());
  } else if (drawing_ || draft_.stretch()) {
    at += sideways ? Point{direction * tool_step.x, 0} : Point{0, direction * tool_step.y};
    at = {std::clamp(at.x, 0, draft_.made().finish_x() + 4 * tool_step.x),
          std::clamp(at.y, 0, sim::field_height)};
    if (const auto place = draft_.stretch(); place && place->width() == 0 && !cursor_.holding)
      draft_.select_between(at.x, at.x);
    move_grab(at);
  } else {
    if (sideways)
      cursor_.step_sideways(draft_, direction);
    else
      cursor_.step_vertically(draft_, direction);
    outbox.announce(describe_cursor());
  }
  const int x = cursor_.place(draft_).x;
  view_.reveal({x, x});
}

}  // namespace wingbeat::game
