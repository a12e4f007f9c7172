// The editor: it turns presses and drags into edits, saves each, and keeps the proof going.
#include <algorithm>
#include <cstdlib>
#include <utility>

#include "game/screens/courses/courses.hpp"
#include "game/screens/courses/editor_view.hpp"
#include "game/screens/courses/editor_widgets.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"
#include "pilot/course_repair.hpp"
#include "present/widgets/course_picture.hpp"

namespace wingbeat::game {
namespace {

using editor::Part;
using ui::Key;

constexpr int slices_per_frame = 3;
/// UI pixels that a finger may slip in a tap.
constexpr int tap_slip = 5;

class Editor : public Screen {
 public:
  Editor(const Model& model, const profile::SavedCourse& saved)
      : Screen(model), saved_(saved), draft_(saved.course), round_(still_round(draft_)) {
    reveal(cursor_.place(draft_).x);
  }

  State state() const override { return State::menu; }
  std::string summary() override {
    return tr("Make a course") + ". " + editor_hint(cursor_, host.device, tr);
  }
  const present::Round& round() const override { return round_; }
  int speed_percent() const override { return 0; }
  bool animating() const override {
    return !proof_.done(draft_.course()) || repairer_ || gesture_ == Gesture::move;
  }
  bool takes_drags() const override { return true; }

  void lay_out(ui::Layout& layout) override {
    const bool hints = by_keys() ? focused == 0 : !has_edited_;
    lay_out_editor(layout, buttons(), {draft_.course(), in_view()});
    add_editor_tags(layout, proof_, hints ? editor_hint(cursor_, host.device, tr) : tool_name_, tr);
  }

  void decorate_frame(present::Frame& frame) const override {
    frame.scene.travelled = frame.scene.camera = camera_;
    marks_ = marks_of(draft_, proof_, in_view());
    if (by_keys() && focused == 0) marks_.cursor = cursor_.place(draft_);
    marks_.cursor_holds = cursor_.holding;
    frame.editor = &marks_;
  }

  /// The cursor has the arrows until it leaves for the controls below, and Up leads back.
  bool wants_key(Key key) const override {
    if (focused != 0) return key == Key::up;
    return key == Key::left || key == Key::right || key == Key::up ||
           (key == Key::down && cursor_.can_step_down(draft_));
  }

  bool press(const ui::Press& press) override {
    const Key key = press.key;
    const bool leaves = key == Key::escape || key == Key::cancel;
    if (focused != 0 && key == Key::up)
      focused = 0;
    else if (wants_key(key))
      move_cursor(key);
    else if (cursor_.holding && (leaves || key == Key::confirm))
      let_go();
    else if (leaves)
      screens.pop();
    else if (key == Key::confirm)
      pick_up_or_add();
    else if (key == Key::pause)
      try_course();
    return true;
  }

  bool dragging() const override { return gesture_ != Gesture::none; }

  void touch(const ui::Touch& touch) override {
    if (touch.phase == ui::Touch::Phase::down) grab(touch.at);
    if (touch.phase == ui::Touch::Phase::move) drag(touch.at);
    if (touch.phase == ui::Touch::Phase::up) drop();
    if (touch.phase == ui::Touch::Phase::cancel) let_go();
  }

  void grab(Point at) {
    const EditorFrame frame(viewport);
    cursor_ = {};
    tool_name_.clear();
    finish_edit();
    pressed_at_ = pointer_ = at;
    grabbed_ = frame.to_world(at, camera_);
    const int reach = std::max(14, viewport.control_side * in_view().width / frame.ui_size.width / 2);
    if (contains(strip(), at)) {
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

  void drag(Point to) {
    pointer_ = to;
    if (std::max(std::abs(to.x - pressed_at_.x), std::abs(to.y - pressed_at_.y)) > tap_slip) {
      if (gesture_ == Gesture::add) gesture_ = Gesture::scroll;
      if (gesture_ == Gesture::select) gesture_ = Gesture::move;
    }
    const Point at = EditorFrame(viewport).to_world(to, camera_);
    if (gesture_ == Gesture::strip) {
      const Rect all = present::pictured_part(draft_.made());
      scroll_to(all.left + (to.x - strip().left) * all.width / strip().width - in_view().width / 2);
    } else if (gesture_ == Gesture::scroll) {
      scroll_to(camera_ + grabbed_.x - at.x);
    } else if (gesture_ == Gesture::move) {
      draft_.move_to({at.x - grabbed_.x, at.y - grabbed_.y});
      show_edit();
    }
  }

  void drop() {
    if (std::exchange(gesture_, Gesture::none) == Gesture::add && grabbed_.y < sim::field_height)
      report(draft_.add_obstacle(grabbed_), tr("There is no room for that."));
    finish_edit();
  }

  void update() override {
    // This is also called after each press and move, which must stay quick.
    const ui::Microseconds elapsed = age - std::exchange(worked_at_, age);
    if (elapsed == 0) return;
    bool changed = gesture_ == Gesture::move && scroll_at_edge(elapsed);
    const bool was_at_fault = proof_.fault().has_value();
    for (int slice = 0; slice < slices_per_frame; ++slice)
      changed = (repairer_ ? repair() : proof_.work(draft_.course())) || changed;
    if (proof_.fault() && !was_at_fault) outbox.announce(tr("Nobody can finish this yet."));
    if (changed) screens.lay_out_again();
  }

 private:
  /// What the mouse or finger that is down does. `add` turns into `scroll` once it moves, and `select` into
  /// `move`.
  enum class Gesture : std::uint8_t { none, add, scroll, select, move, strip };

  /// World pixels that are kept in view beside the selection.
  static constexpr int edge_margin = 44;

  bool by_keys() const { return host.device == ui::Device::keyboard || host.device == ui::Device::gamepad; }
  Rect in_view() const {
    return {camera_, 0, EditorFrame(viewport).framing.scene_size.width, sim::field_height};
  }

  /// Where the picture of the whole course is.
  Rect strip() const {
    return std::ranges::find(laid_out.widgets(), ui::Role::picture, &ui::Widget::role)->rect;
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

  /// Scrolls while something is dragged towards the side of the UI and held there.
  bool scroll_at_edge(ui::Microseconds elapsed) {
    constexpr int edge = 20;
    const int pixels = static_cast<int>(elapsed / (4 * ui::millisecond));
    const Part::Kind kind = draft_.selection().kind;
    if (kind == Part::Kind::gap_top || kind == Part::Kind::gap_bottom) return false;
    const bool right = pointer_.x > std::max(viewport.ui_size.width - edge, pressed_at_.x + tap_slip);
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
      my_courses.update(saved_, draft_.course());
    } else {
      if (sideways)
        cursor_.step_sideways(draft_, direction);
      else
        cursor_.step_vertically(draft_, direction);
      outbox.announce(describe(cursor_, draft_, tr));
    }
    reveal(cursor_.place(draft_).x);
  }

  /// A button for an edit that is one step for Undo, and whose result is scrolled into view.
  ui::Button tool(const std::string& label, Icon icon, auto edit) {
    return {label, icon, [this, edit] {
              let_go();
              edit();
              cursor_.free_place.reset();
              finish_edit();
              reveal(cursor_.place(draft_).x);
            }};
  }

  EditorButtons buttons() {
    const bool on_obstacle = draft_.selection().on_obstacle();
    const ui::Button shape = tool(tr("Shape"), Icon::halves, [this] {
      draft_.next_layout();
      tool_name_ = tr("Shape");
    });
    const ui::Button swing = tool(tr("Swing"), Icon::swing, [this] {
      draft_.next_swing();
      tool_name_ = tr("Swing");
    });
    const ui::Button try_it{tr("Try"), Icon::play, [this] { try_course(); }};
    EditorButtons all{.tools = {on_obstacle ? shape : ui::Button{},
                                on_obstacle ? swing : ui::Button{},
                                tool(tr("Dragonfly"), Icon::dragonfly, [this] { add_dragonfly(); }),
                                tool(tr("Delete"), Icon::bin,
                                     [this] { report(draft_.remove(), tr("The course needs this one.")); }),
                                {tr("Place"), Icon::house, [this] { next_mode(); }}},
                      .next_step = try_it,
                      .others = {{tr("Show me"), Icon::eye, [this] { show_flight(); }},
                                 {tr("Share"), Icon::share,
                                  [this] {
                                    let_go();
                                    share_if_passable(*this, {.course = draft_.course()});
                                  }}},
                      .undo = tool(tr("Undo"), Icon::undo, [this] { draft_.undo(); }),
                      .redo = tool(tr("Redo"), Icon::redo, [this] { draft_.redo(); }),
                      .back = back_button(*this)};
    if (proof_.fault()) {
      all.next_step = tool(tr("Fix it"), Icon::check, [this] { start_repair(); });
      all.others = {try_it};
    }
    return all;
  }

  /// Ends whatever a finger or the cursor was doing.
  void let_go() {
    tool_name_.clear();
    cursor_.holding = false;
    gesture_ = Gesture::none;
    finish_edit();
  }

  void pick_up_or_add() {
    let_go();
    const std::optional<Point> free_place = std::exchange(cursor_.free_place, std::nullopt);
    if (free_place) report(draft_.add_obstacle(*free_place), tr("There is no room for that."));
    cursor_.holding = !free_place;
    finish_edit();
    reveal(cursor_.place(draft_).x);
  }

  void add_dragonfly() {
    const int x = by_keys() ? cursor_.place(draft_).x : camera_ + in_view().width / 2;
    report(draft_.add_dragonfly(place_for_dragonfly(x)), tr("There is no room for that."));
  }

  void next_mode() {
    let_go();
    draft_.next_mode();
    tool_name_ = text::mode_name(tr, draft_.course().mode);
    outbox.announce(tool_name_);
    finish_edit();
  }

  void start_repair() {
    if (!proof_.decide(draft_.course()).passable) repairer_.emplace(draft_.course(), proof_.latest());
    draft_.select(proof_.fault().value_or(draft_.selection()));
  }

  void try_course() {
    let_go();
    const pilot::CourseProof& proof = proof_.decide(draft_.course());
    screens.push(trial_screen(*this, editor::trial_start(draft_.course(), proof, camera_ + edge_margin / 2)));
  }

  void show_flight() {
    let_go();
    if (proof_.decide(draft_.course()).passable)
      screens.push(replay_screen(*this, proof_.latest().flight, false));
  }

  /// In the usable air at column `x`, or to the right of any dragonfly that is in the way.
  Point place_for_dragonfly(int x) {
    constexpr int spacing = 40;
    Point at{std::max(x, sim::least_first_x), sim::start_height};
    for (const Point other : draft_.made().dragonflies()) {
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
    draft_.replace(repairer_->repaired(), editor::part_of(repairer_->repaired(), repairer_->index()));
    repairer_.reset();
    finish_edit();
    reveal(draft_.handle_of(draft_.selection()).x);
    return true;
  }

  void report(bool done, const std::string& otherwise) {
    if (!done) outbox.show_notice(otherwise);
  }

  void show_edit() {
    if (shown_ == draft_.course()) return;
    shown_ = draft_.course();
    round_ = still_round(draft_);
    repairer_.reset();
    has_edited_ = true;
  }

  void finish_edit() {
    draft_.commit();
    show_edit();
    my_courses.update(saved_, draft_.course());
  }

  profile::SavedCourse saved_;
  editor::Draft draft_;
  editor::Cursor cursor_;
  editor::LiveProof proof_;
  std::optional<pilot::CourseRepairer> repairer_;
  ui::Microseconds worked_at_ = 0;
  bool has_edited_ = false;
  std::string tool_name_;  ///< Says what the last press did, as a narrow button has no words.

  sim::Course shown_ = draft_.course();  ///< What `round_` is a still copy of.
  present::Round round_;
  int camera_ = present::pictured_part(draft_.made()).left;
  mutable present::EditorMarks marks_;  ///< The frame points into it.

  Gesture gesture_ = Gesture::none;
  Point pressed_at_{};  ///< In the UI, like `pointer_`.
  Point pointer_{};
  Point grabbed_{};  ///< The world pixel that was pressed, counted from the handle if it is on a part.

  Key last_key_ = Key::other;
  ui::Microseconds last_key_at_ = 0;
  int step_ = 0;
};

}  // namespace

ScreenPtr editor_screen_for(const Model& model, const profile::SavedCourse& saved) {
  return std::make_unique<Editor>(model, saved);
}

ScreenPtr editor_screen(const Model& model, const sim::Course& copy_of) {
  // Like a received course, it gets an entry of its own at the first edit.
  return editor_screen_for(model, {.origin = profile::CourseOrigin::received, .course = copy_of});
}

}  // namespace wingbeat::game
