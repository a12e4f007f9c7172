#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/clock.hpp"
#include "game/course_checks.hpp"
#include "game/press_guard.hpp"
#include "game/screen.hpp"
#include "game/session.hpp"
#include "present/frame.hpp"
#include "replay/code.hpp"
#include "text/preview.hpp"

namespace wingbeat::game {

/// Where the player is, as far as that should outlast the reload of a page.
struct Bookmark {
  std::optional<sim::Course> journey;  ///< The course of the journey that is chosen.
  std::optional<sim::Course> edited;   ///< The course that is open in the editor.
};

/// The whole game without a platform: input and time go in; frames and events come out.
/// It owns the clock and the stack of screens, and speaks only to the top one.
class Game {
 public:
  explicit Game(const HostConfig& config);
  /// The screens refer to the session.
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;

  // Time and input. A press first runs the game up to its own time. A time in the past counts as the
  // present, so a shell without true timestamps passes its last frame's.
  void advance(ui::Microseconds time);
  /// A key or button; or a mouse or finger, which uses the control under it and elsewhere flaps.
  /// False for an Esc that had no job here, and is the host's to use.
  bool press(ui::Press press);
  /// A mouse or finger has moved, and is still down. It drags a slider's knob, or whatever the screen has let
  /// it grab.
  void drag(Point to, ui::PointerId pointer = 0);
  /// A mouse button or finger was released, or `cancelled` by the system. Time stands still for as long as a
  /// knob is held.
  void release(ui::PointerId pointer = 0, bool cancelled = false);
  void wheel(const ui::Wheel& wheel);
  /// Whether a finger beside the controls drags, so that a shell must press at once and must not scroll.
  bool takes_drags() const { return top().takes_drags(); }
  /// The mouse is over this point of the UI, or has left it.
  void hover(std::optional<Point> at);
  /// Presses a control, for shells with controls of their own that a keyboard or assistive technology uses.
  void activate(ui::ControlId control, ui::Microseconds time);
  void focus(ui::ControlId control);

  // The element's methods. Each does nothing where it makes no sense.
  void flap(ui::Microseconds time);
  /// Pauses and saves the round, so nothing is lost if the game is never called again. Shells also call it
  /// for lost focus, a hidden window, a removed element and an unplugged gamepad.
  void pause();
  void resume();
  /// Goes to the start of a new round, and records the one under way. Shells also call it when they quit.
  void restart();
  /// Goes one step back, for a browser's Back: out of a menu or replay, from a flight to its pause, and from
  /// there or a result to the journey's map or the start.
  void back();
  Bookmark bookmark() const;
  /// Call it at the start, once the save has been read.
  void return_to(const Bookmark& mark);
  /// Whether a course from outside may be asked for. See `CourseChecks`.
  bool admits(const sim::Course& course) { return checks_.admit(course); }
  /// Asks for the course to fly next. See `RoundSeries::request`.
  void request_course(std::optional<CourseRequest> request);
  /// Opens what was pasted, dropped or linked to: a course, a replay, a list of either or a records file.
  replay::Fault open(std::string_view text);
  /// Readies a race against the replay in `text`, or against the flock if it lists several, or tells the
  /// player why not.
  replay::Fault race(std::string_view text);
  /// Readies a race against one or more verified runs of one course.
  void race(std::span<const replay::Run> runs);
  void leave_race();
  /// Whether the player is in a race that `race` began.
  bool racing() const { return session_.series.racing(); }
  /// Plays the replay in `text`, or tells the player why not.
  replay::Fault watch(std::string_view text);

  // What the host and the system say.
  const HostConfig& config() const { return session_.host; }
  void configure(const HostConfig& config);
  /// Fits the picture to a new size, whose left edge has `moved` by so many device pixels. A bird in flight
  /// stays where it is on the screen, and where it cannot, the game pauses.
  void resize(const ui::Display& display, int moved = 0);
  /// Tells the player what came of something that the shell did, perhaps to the file of that name.
  void notify(Notice notice, std::string_view file_name = {});
  /// Shows a translator's file until the player chooses a language, and gives its report.
  void show_translation(const text::Preview& preview);

  // Saving.
  /// Merges what is `stored` (empty, if there is no save) with the player's records, and returns what to
  /// write. Call it at the start, on `SaveWanted`, and when another window has written. Hold the storage's
  /// lock, if it has one, until the step is done.
  profile::SaveStep sync_save(std::string_view stored);
  /// Call it after writing a step's text, or where the storage cannot be read at all.
  void finish_save(bool succeeded);
  /// Pauses a window that may be closing, and returns what it should leave for `merge_note` in the next one.
  /// Only a shell whose storage has no lock needs these two. See `Profile::parting_note`.
  std::string pause_for_closing();
  bool merge_note(std::string_view note) { return session_.profile.merge_note(note, session_.host.date); }
  /// Merges a records file with the player's records, and tells the player what came of it.
  void load_records(std::string_view text);

  // Output.
  std::optional<Event> next_event() { return session_.outbox.take(); }
  /// Whether time alone changes the picture. If not, a shell paints once after each call above and sleeps.
  bool animating() const;
  present::Frame frame() const;
  const ui::Viewport& viewport() const { return session_.viewport; }
  /// The top screen's widgets, in reading order.
  std::span<const ui::Widget> widgets() const { return top().laid_out.widgets(); }
  /// Changes whenever `widgets()` or `focused()` does.
  std::uint32_t revision() const { return revision_; }
  ui::ControlId focused() const { return top().focused; }

  State state() const { return top().state(); }
  /// How many calls of `back` lead to the start screen.
  int steps_back() const;
  /// The round on show, played or watched.
  const present::Round& round() const { return top().round(); }
  int score() const { return round().world().score; }
  int best() const { return session_.series.best(); }
  const sim::Course& course() const { return round().run().course; }
  const Preferences& preferences() const { return session_.preferences; }
  const Session& session() const { return session_; }

 private:
  Screen& top() const { return session_.screens.top(); }
  /// How many menus and replays lie over the round's own screen.
  int menus() const { return session_.screens.size() - 1; }
  /// Whether leaving the round leads to the journey's map.
  bool came_by_map() const;
  /// False unless the text holds several made courses.
  bool open_course_list(std::string_view text);
  /// Tells the player why something cannot be done.
  void refuse(const std::string& reason);
  /// The control that a press uses: the one under it, or the one with the focus. Null if there is none.
  const ui::Widget* control_for(const ui::Press& press) const;
  /// Cancels whatever the mouse and the fingers hold.
  void release_all();
  /// Moves the focus. False if the key does not do that here.
  bool move_focus(ui::Key key);
  /// Whether the player has a bird to fly, or is being counted in.
  bool flying() const;
  /// Takes note of what the screens have done to their stack. It runs no tick.
  void follow_screens();
  /// Runs the tick of a flap before it is due, so that the very next frame shows the flap.
  void run_waiting_flap();
  /// Lets the top screen react to the session, and brings its widgets up to date.
  void refresh();
  void lay_out();
  bool shows_notice() const;
  /// Whether the course on show has yet to pass its check. Until then the game stands still.
  bool awaits_check() const { return checks_.is_pending(course()); }
  void work_on_checks();

  Session session_;
  Clock clock_;
  PressGuard guard_;
  CourseChecks checks_;
  ui::Display display_;
  int bird_shift_ = 0;  ///< How many of the scene's columns the flying bird is right of its usual one.
  std::uint32_t revision_ = 0;
  ui::ControlId shown_focus_ = 0;  ///< What `focused()` was when the widgets were laid out.
  ui::ControlId hovered_ = 0;
  ui::ControlId held_slider_ = 0;
  std::vector<ui::PointerId> touching_;  ///< Those that the top screen knows to be down.
  PressGuard::Waiting shown_waiting_;    ///< What was waiting when the widgets were laid out.
  bool stale_ = false;                   ///< The widgets no longer show what they should.
  bool entered_ = false;                 ///< A screen has come to the top, and has yet to be announced.
};

}  // namespace wingbeat::game
