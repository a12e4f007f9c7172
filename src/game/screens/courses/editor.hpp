#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "editor/cursor.hpp"
#include "game/screens/courses/courses.hpp"
#include "game/screens/courses/editor_gestures.hpp"
#include "game/screens/courses/editor_view.hpp"
#include "game/screens/parts.hpp"
#include "pilot/course_repair.hpp"

namespace wingbeat::game {

/// The editor. It is drawing, or else its buttons and drags follow what is selected: nothing, a thing or a
/// stretch. editor.cpp saves each edit and keeps the proof going, editor_input.cpp turns fingers and keys
/// into edits, and editor_widgets.cpp lists the buttons.
class Editor : public Screen {
 public:
  Editor(const Model& model, const profile::SavedCourse& saved);

  State state() const override { return State::menu; }
  std::string summary() override;
  void lay_out(ui::Layout& layout) override;
  const present::Round& round() const override { return round_; }
  void decorate_frame(present::Frame& frame) const override;
  int speed_percent() const override { return 0; }
  bool animating() const override;
  void update() override;

  bool wants_key(ui::Key key) const override;
  bool press(const ui::Press& press) override;
  const sim::Course* edited_course() const override { return &saved_.course; }
  bool takes_drags() const override { return true; }
  bool dragging() const override { return gestures_.settled(age); }
  void touch(const ui::Touch& touch) override;
  void wheel(const ui::Wheel& wheel) override;

 private:
  class Menu;

  /// What a finger, the mouse or the cursor holds.
  enum class Grab : std::uint8_t { none, air, strip, pinch, part, gap, pen, stretch_end, stretch };

  /// What has been drawn since the last other edit. A new tightness builds it again.
  struct Drawing {
    editor::Things before{};
    std::vector<editor::Stroke> strokes{};
    editor::Things before_last{};
    bool was_passable = true;
  };

  /// Faults in `where` are being repaired one by one, as part of the present step for Undo.
  struct Mending {
    editor::Stretch where;
    bool asked;  ///< By "Fix it". Otherwise a stroke is being eased, and the maker sees no fault.
    std::optional<pilot::CourseRepairer> repairer{};
  };

  // editor.cpp
  /// The draft under the name that it is saved by.
  sim::Course named_course() const;
  /// The fault to show.
  std::optional<editor::Fault> fault() const;
  bool shows_example() const { return drawing_ && !has_edited_ && !by_keys(); }
  /// Does one slice of the proof or the mending, and tells whether there is something new to show.
  bool work();
  void take_repair(const sim::MadeCourse& repaired);
  /// Saves the draft, and unless it is still being mended makes that one step for Undo.
  void finish_edit();
  /// Ends whatever a finger, the cursor or the mending was doing. Every action begins with it.
  void let_go();
  /// Makes a change as one step for Undo, and saves it.
  void edit(auto change) {
    let_go();
    change();
    finish_edit();
  }
  /// Says so if an edit found no room.
  void report(bool done);
  void follow_with_waiting_round();
  void leave();
  void start_drawing();
  void step_tightness(int direction);
  /// Makes the draft these things with a stroke drawn over them.
  void draw(const editor::Things& things, const editor::Stroke& stroke);
  void start_easing();
  void start_selecting();
  void deselect();
  void add(sim::Kind kind);
  void erase();
  void step_history(bool forwards);
  void fix();
  int next_zoom_level() const;
  void zoom_about_middle(int zoom);
  void reveal_selection();
  ScreenPtr trial();

  // editor_input.cpp
  bool by_keys() const { return host.device == ui::Device::keyboard || host.device == ui::Device::gamepad; }
  /// Where the picture of the whole course is.
  Rect strip() const;
  void tap(Point at);
  void begin_drag(Point from, Point to);
  void begin_pinch(Point middle);
  void drag(Point to);
  /// These take world pixels, from a finger or from the cursor.
  void grab_with_tool(Point at, int reach);
  void move_grab(Point to);
  void drop();
  void scroll_by_time(ui::Microseconds since);
  void forget_hidden_selection();
  void press_confirm();
  void press_arrow(ui::Key key);

  // editor_widgets.cpp
  /// A button for an edit that is one step for Undo, and whose result is scrolled into view.
  ui::Button tool(const std::string& label, Icon icon, auto change);
  void add_tools(ui::Rows& rows, int stepper_width);
  void add_thing_tools(ui::Rows& rows, const sim::Thing& thing, int stepper_width);
  void add_ways_on(ui::Rows& rows);
  void add_tags(ui::Layout& layout) const;
  std::string hint() const;
  /// What a screen reader says for the cursor's place.
  std::string describe_cursor() const;
  std::string describe(const editor::Fault& fault) const;

  // editor_menu.cpp
  ScreenPtr menu();

  profile::SavedCourse saved_;
  editor::Draft draft_;
  editor::LiveProof proof_;
  std::optional<Mending> mending_;
  std::optional<Drawing> drawing_;
  int tightness_ = editor::usual_tightness;
  /// The version that the round below the editor was last given, if that round is on this course.
  std::optional<sim::Course> followed_;
  ui::Microseconds worked_at_ = 0;
  bool has_edited_ = false;
  std::string said_;  ///< What the last press did, where the picture does not tell.

  EditorView view_;
  std::optional<int> glides_to_;  ///< A camera.
  present::Round round_;
  sim::Course shown_;  ///< What `round_` is a still copy of, and at which zoom.
  int shown_zoom_ = EditorView::life_size;
  mutable present::EditorMarks marks_;  ///< The frame points into it.

  Gestures gestures_;
  Gesture gesture_;  ///< The latest.
  Grab grab_ = Grab::none;
  Point grabbed_{};  ///< The world pixel that is held. On a part, it counts from the handle.
  int grabbed_zoom_ = 0;
  editor::Cursor cursor_;
  ui::Key last_arrow_ = ui::Key::other;
  ui::Microseconds last_arrow_at_ = 0;
  int arrow_step_ = 0;
};

}  // namespace wingbeat::game
