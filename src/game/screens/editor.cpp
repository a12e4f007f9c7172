// The editor: it turns presses and drags into edits, saves each, and keeps the proof going.
#include <algorithm>
#include <cstdlib>
#include <utility>

#include "game/screens/editor_view.hpp"
#include "game/screens/editor_widgets.hpp"
#include "game/screens/making.hpp"
#include "game/screens/screens.hpp"
#include "pilot/course_repair.hpp"
#include "present/widgets/course_picture.hpp"

namespace wingbeat::game {
namespace {

using editor::Part;
using ui::Action;
using ui::Key;
using Kind = Transition::Kind;

constexpr int slices_per_frame = 3;
/// UI pixels that a finger may slip in a tap.
constexpr int tap_slip = 5;

class Editor : public Screen {
 public:
  Editor(Session& shared, const profile::SavedCourse& saved)
      : Screen(shared), saved_(saved), draft_(saved.course), round_(still_round(draft_)) {
    reveal(cursor_.place(draft_).x);
  }

  State state() const override { return State::menu; }
  std::string summary() const override {
    return std::string(editor_texts().make) + ". " + editor_hint(session, cursor_);
  }
  const present::Round& round() const override { return round_; }
  int speed_percent() const override { return 0; }
  bool animating() const override {
    return !proof_.done(draft_.course()) || repairer_ || gesture_ == Gesture::move;
  }
  bool takes_drags() const override { return true; }

  void lay_out(ui::Layout& layout) const override {
    const bool hints = by_keys() ? !has_focused_control : !has_edited_;
    strip_ = lay_out_editor(layout, texts(), draft_, proof_, in_view(),
                            hints ? editor_hint(session, cursor_) : tool_name_);
  }

  void decorate_frame(present::Frame& frame) const override {
    frame.framing = EditorFrame(session.viewport).framing;
    frame.scene.travelled = frame.scene.camera = camera_;
    marks_ = marks_of(draft_, proof_, in_view());
    if (by_keys() && !has_focused_control) marks_.cursor = cursor_.place(draft_);
    marks_.cursor_holds = cursor_.holding;
    frame.editor = &marks_;
  }

  ui::Command command_for(const ui::Press& press) const override {
    const ui::Command move{Action::move_cursor, static_cast<int>(press.key)};
    switch (press.key) {
      case Key::left:
      case Key::right:
      case Key::up:
        return move;
      case Key::down:
        return cursor_.can_step_down(draft_) ? move : ui::Command{};
      case Key::confirm:
        return use(Tool::pick);
      case Key::pause:
        return {Action::practise};
      case Key::escape:
      case Key::cancel:
        return has_focused_control ? ui::Command{}
               : cursor_.holding   ? use(Tool::pick)
                                   : ui::Command{Action::back};
      default:
        return {};
    }
  }

  Transition handle(const ui::Command& command) override {
    if (command.action == Action::none) return {};
    if (command.action == Action::move_cursor) {
      move_cursor(static_cast<Key>(command.subject));
      return {};
    }
    tool_name_ = "";
    const bool was_holding = std::exchange(cursor_.holding, false);
    gesture_ = Gesture::none;
    finish_edit();
    switch (command.action) {
      case Action::edit:
        if (command != use(Tool::pick) || !was_holding) use_tool(static_cast<Tool>(command.subject));
        return {};
      case Action::practise:
        return {Kind::push,
                trial_screen(session, editor::trial_start(draft_.course(), proof_.decide(draft_.course()),
                                                          camera_ + edge_margin / 2))};
      case Action::watch:
        if (!proof_.decide(draft_.course()).passable) return {};
        return {Kind::push, replay_screen(session, proof_.latest().flight, false)};
      case Action::share:
        return share_proved(session, {.course = draft_.course()});
      default:
        return Screen::handle(command);
    }
  }

  void grab(Point at) override {
    const EditorFrame frame(session.viewport);
    cursor_ = {};
    tool_name_ = "";
    finish_edit();
    pressed_at_ = pointer_ = at;
    grabbed_ = frame.to_world(at, camera_);
    const int reach = std::max(14, session.viewport.control_side * in_view().width / frame.picture.width / 2);
    if (contains(strip_, at)) {
      gesture_ = Gesture::strip;
      drag(at);
    } else if (at.y < frame.bar_bottom || at.y >= frame.tray_top) {
      gesture_ = Gesture::none;
    } else if (const std::optional<Part> part = draft_.part_at(grabbed_, reach)) {
      gesture_ = Gesture::select;
      draft_.select(*part);
      const Point handle = draft_.handle_of(*part);
      grabbed_ = {grabbed_.x - handle.x, grabbed_.y - handle.y};
    } else {
      gesture_ = Gesture::add;
    }
  }

  void drag(Point to) override {
    pointer_ = to;
    if (std::max(std::abs(to.x - pressed_at_.x), std::abs(to.y - pressed_at_.y)) > tap_slip) {
      if (gesture_ == Gesture::add) gesture_ = Gesture::scroll;
      if (gesture_ == Gesture::select) gesture_ = Gesture::move;
    }
    const Point at = EditorFrame(session.viewport).to_world(to, camera_);
    if (gesture_ == Gesture::strip) {
      const Rect all = present::pictured_part(draft_.made());
      scroll_to(all.left + (to.x - strip_.left) * all.width / strip_.width - in_view().width / 2);
    } else if (gesture_ == Gesture::scroll) {
      scroll_to(camera_ + grabbed_.x - at.x);
    } else if (gesture_ == Gesture::move) {
      draft_.move_to({at.x - grabbed_.x, at.y - grabbed_.y});
      show_edit();
    }
  }

  void drop() override {
    if (std::exchange(gesture_, Gesture::none) == Gesture::add && grabbed_.y < sim::field_height)
      report(draft_.add_obstacle(grabbed_), editor_texts().no_room);
    finish_edit();
  }

  Transition update() override {
    if (session.host.fixed_course) return go_home();
    // This is also called after each press and move, which must stay quick.
    const ui::Microseconds elapsed = age - std::exchange(worked_at_, age);
    if (elapsed == 0) return {};
    bool changed = gesture_ == Gesture::move && scroll_at_edge(elapsed);
    const bool was_at_fault = proof_.fault().has_value();
    for (int slice = 0; slice < slices_per_frame; ++slice)
      changed = (repairer_ ? repair() : proof_.work(draft_.course())) || changed;
    if (proof_.fault() && !was_at_fault) session.outbox.announce(editor_texts().impossible);
    return {changed ? Kind::refresh : Kind::stay};
  }

 private:
  /// What the mouse or finger that is down does. `add` turns into `scroll` once it moves, and `select` into
  /// `move`.
  enum class Gesture : std::uint8_t { none, add, scroll, select, move, strip };

  /// World pixels that are kept in view beside the selection.
  static constexpr int edge_margin = 44;

  bool by_keys() const {
    return session.host.device == ui::Device::keyboard || session.host.device == ui::Device::gamepad;
  }
  Rect in_view() const {
    return {camera_, 0, EditorFrame(session.viewport).framing.scene_size.width, sim::field_height};
  }

  /// Beyond the finish there is always room to add to the course.
  void scroll_to(int camera) {
    const int first = present::pictured_part(draft_.made()).left;
    camera_ = std::max(first, std::min(camera, draft_.made().finish_x() - in_view().width / 3));
  }

  void reveal(int x) {
    const int width = in_view().width;
    if (x < camera_ + edge_margin / 2 || x > camera_ + width - edge_margin / 2) scroll_to(x - width / 2);
  }

  /// Scrolls while something is dragged towards the side of the picture and held there.
  bool scroll_at_edge(ui::Microseconds elapsed) {
    constexpr int edge = 20;
    const int pixels = static_cast<int>(elapsed / (4 * ui::millisecond));
    const Part::Kind kind = draft_.selection().kind;
    if (kind == Part::Kind::gap_top || kind == Part::Kind::gap_bottom) return false;
    const bool right = pointer_.x > std::max(session.viewport.ui_size.width - edge, pressed_at_.x + tap_slip);
    const bool left = pointer_.x < std::min(edge, pressed_at_.x - tap_slip);
    // An obstacle that a neighbour has stopped stays in view.
    if (!(left || right) || !contains(in_view(), {draft_.handle_of(draft_.selection()).x, 0})) return false;
    scroll_to(camera_ + (right ? pixels : -pixels));
    drag(pointer_);
    return true;
  }

  void move_cursor(Key key) {
    const int direction = key == Key::left || key == Key::up ? -1 : 1;
    const bool sideways = key == Key::left || key == Key::right;
    if (cursor_.holding) {
      // Quick presses of one key go further and further.
      const bool hurries = key == last_key_ && age - last_key_at_ < 300 * ui::millisecond;
      step_ = hurries ? std::min(step_ + 4, 24) : 4;
      last_key_ = key;
      last_key_at_ = age;
      const Point from = cursor_.place(draft_);
      draft_.move_to(
          {from.x + (sideways ? direction * step_ : 0), from.y + (sideways ? 0 : direction * step_)});
      show_edit();
      save();
    } else {
      if (sideways)
        cursor_.step_sideways(draft_, direction);
      else
        cursor_.step_vertically(draft_, direction);
      session.outbox.announce(describe(cursor_, draft_, texts()));
    }
    reveal(cursor_.place(draft_).x);
  }

  void use_tool(Tool tool) {
    const int x = by_keys() ? cursor_.place(draft_).x : camera_ + in_view().width / 2;
    const std::optional<Point> free_place = std::exchange(cursor_.free_place, std::nullopt);
    switch (tool) {
      case Tool::pick:
        if (free_place) report(draft_.add_obstacle(*free_place), editor_texts().no_room);
        cursor_.holding = !free_place;
        break;
      case Tool::layout:
        draft_.next_layout();
        tool_name_ = editor_texts().layout;
        break;
      case Tool::swing:
        draft_.next_swing();
        tool_name_ = editor_texts().swing;
        break;
      case Tool::dragonfly:
        report(draft_.add_dragonfly(place_for_dragonfly(x)), editor_texts().no_room);
        break;
      case Tool::remove:
        report(draft_.remove(), editor_texts().needed);
        break;
      case Tool::place:
        draft_.next_mode();
        tool_name_ = texts().modes[draft_.course().mode];
        session.outbox.announce(tool_name_);
        break;
      case Tool::undo:
        draft_.undo();
        break;
      case Tool::redo:
        draft_.redo();
        break;
      case Tool::fix:
        if (!proof_.decide(draft_.course()).passable) repairer_.emplace(draft_.course(), proof_.latest());
        draft_.select(proof_.fault().value_or(draft_.selection()));
        break;
    }
    finish_edit();
    if (tool != Tool::place) reveal(cursor_.place(draft_).x);
  }

  /// In the usable air at column `x`, or to the right of any dragonfly that is in the way.
  Point place_for_dragonfly(int x) {
    constexpr int spacing = 40;
    Point at{std::max(x, sim::least_first_x), sim::start_height};
    for (const Point other : draft_.made().dragonflies) {
      if (std::abs(other.x - at.x) < spacing) at.x = other.x + spacing;
    }
    const std::vector<pilot::Rows>& air = proof_.decide(draft_.course()).usable_air;
    if (!air.empty()) {
      const pilot::Rows rows = air[std::min<std::size_t>(at.x, air.size() - 1)];
      at.y = (rows.top + rows.bottom) / 2;
    }
    return at;
  }

  /// Does one slice of "Fix it", and tells whether that has changed the course.
  bool repair() {
    if (!repairer_ || !repairer_->work()) return false;
    draft_.replace(repairer_->repaired(), {proof_.fault().value_or(Part{}).kind, repairer_->index()});
    repairer_.reset();
    finish_edit();
    reveal(draft_.handle_of(draft_.selection()).x);
    return true;
  }

  void report(bool done, const char* otherwise) {
    if (!done) session.outbox.show_notice(otherwise);
  }

  void show_edit() {
    if (shown_ == draft_.course()) return;
    shown_ = draft_.course();
    round_ = still_round(draft_);
    repairer_.reset();
    has_edited_ = true;
  }

  void save() {
    if (saved_.course == draft_.course()) return;
    session.profile.update_course(saved_, draft_.course(), session.host.date);
    session.outbox.send(SaveWanted{});
  }

  void finish_edit() {
    draft_.commit();
    show_edit();
    save();
  }

  profile::SavedCourse saved_;
  editor::Draft draft_;
  editor::Cursor cursor_;
  editor::LiveProof proof_;
  std::optional<pilot::CourseRepairer> repairer_;
  ui::Microseconds worked_at_ = 0;
  bool has_edited_ = false;
  const char* tool_name_ = "";  ///< Says what the last press did, as a narrow button has no words.

  sim::Course shown_ = draft_.course();  ///< What `round_` is a still copy of.
  present::Round round_;
  int camera_ = present::pictured_part(draft_.made()).left;
  mutable Rect strip_{};
  mutable present::EditorMarks marks_;

  Gesture gesture_ = Gesture::none;
  Point pressed_at_{};  ///< In the picture, like `pointer_`.
  Point pointer_{};
  Point grabbed_{};  ///< The world pixel that was pressed, counted from the handle if it is on a part.

  Key last_key_ = Key::other;
  ui::Microseconds last_key_at_ = 0;
  int step_ = 0;
};

}  // namespace

ScreenPtr editor_screen_for(Session& session, const profile::SavedCourse& saved) {
  return std::make_unique<Editor>(session, saved);
}

ScreenPtr editor_screen(Session& session, const sim::Course& copy_of) {
  if (session.profile.courses_full())
    return make_room_screen(session, copy_of, profile::CourseOrigin::made_here);
  // Like a received course, it gets an entry of its own at the first edit.
  return editor_screen_for(session, {.origin = profile::CourseOrigin::received, .course = copy_of});
}

}  // namespace wingbeat::game
