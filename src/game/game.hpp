#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "game/clock.hpp"
#include "game/press_guard.hpp"
#include "game/screen.hpp"
#include "game/session.hpp"
#include "present/frame.hpp"

namespace wingbeat::game {

/// The whole game without a platform: input and time go in; frames and events come out.
/// It owns the clock and the stack of screens, and speaks only to the top one.
class Game {
 public:
  explicit Game(const Options& options);
  /// The screens refer to the session.
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;

  // Time and input. A press first runs the game up to its own time. A time in the past counts as the
  // present, so a shell without true timestamps passes its last frame's.
  void advance(ui::Microseconds time);
  /// A key or button; or a mouse or finger, which uses the control under it and elsewhere flaps.
  /// False for an Esc that had no job here, and is the host's to use.
  bool press(const ui::Press& press);
  /// The mouse or finger of the last press has moved, and is still down. It drags a replay's knob.
  void drag(Point to);
  /// It has come up. A replay stands still for as long as its knob is held.
  void release() { holds_knob_ = false; }
  void hover(std::optional<Point> at);
  /// For shells with controls of their own, used by a keyboard or assistive technology.
  void activate(ui::ControlId control, ui::Microseconds time);
  void focus(ui::ControlId control);

  // The element's methods. Each does nothing where it makes no sense.
  void flap(ui::Microseconds time);
  /// Also for lost focus, a hidden window, a removed element and an unplugged gamepad. It has the round
  /// saved, so nothing is lost if the game is never called again.
  void pause();
  void resume();
  /// Also for quitting: it records the round under way for good.
  void restart();
  /// Readies a race against the replay in `text`, or against the flock if it lists several, or tells the
  /// player why not.
  replay::Fault race(std::string_view text);
  /// At least one run; all verified, and of one course.
  void race(std::span<const replay::Run> runs);
  replay::Fault watch(std::string_view text);

  /// A change of size pauses, unless it may be a phone's address bar.
  void resize(ui::Display display);

  /// For what the platform and the host choose, such as `game.change(&Session::set_mode, 1)`.
  template <class Result, class... Parameters, class... Arguments>
  Result change(Result (Session::*method)(Parameters...), Arguments&&... arguments) {
    const Settling settling{*this};
    return (session_.*method)(std::forward<Arguments>(arguments)...);
  }

  // Output.
  std::optional<Event> next_event() { return session_.outbox.take(); }
  /// Whether time alone changes the picture. If not, a shell paints once after each call above and sleeps.
  bool animating() const;
  present::Frame frame() const;
  const ui::Viewport& viewport() const { return session_.viewport; }
  /// In reading order.
  std::span<const ui::Widget> widgets() const { return layout_.widgets(); }
  /// Changes whenever `widgets()` or `focused()` does.
  std::uint32_t revision() const { return revision_; }
  ui::ControlId focused() const { return stack_.back().focused; }
  /// False while a screen that came up in mid-flight waits for the flapping to stop.
  bool takes_presses() const { return !guard_.holds_all(clock_.now()); }

  State state() const { return top().state(); }
  /// The one on show, played or watched.
  const Round& round() const { return top().round(); }
  int score() const { return round().world().score; }
  sim::Seed seed() const { return round().run().seed; }
  sim::Mode mode() const { return round().run().mode; }
  /// For `best()`, `muted()`, `volume()`, `texts()` and the like.
  const Session& session() const { return session_; }

 private:
  struct OpenScreen {
    std::unique_ptr<Screen> screen;
    ui::ControlId focused = 0;
    int page = 0;
  };

  struct Settling {
    Game& game;
    ~Settling() { game.settle(); }
  };

  Screen& top() const { return *stack_.back().screen; }
  void obey(ui::Command command);
  void refuse(replay::Fault fault);
  void click(ui::Command command);
  bool admits(ui::Press press, ui::Command command);
  bool steer(ui::Key key, ui::Command meaning);
  bool round_is_starting() const;
  void follow(Transition transition);
  /// Lets the top screen react to the session, and brings its widgets up to date.
  void settle();
  void lay_out();
  bool shows_notice() const;

  Session session_;
  Clock clock_;
  PressGuard guard_;
  std::vector<OpenScreen> stack_;
  ui::Display display_;
  ui::Layout layout_;
  ui::Layout last_layout_;
  std::uint32_t revision_ = 0;
  ui::ControlId hovered_ = 0;
  bool holds_knob_ = false;
  bool took_presses_ = true;  ///< When the widgets were laid out.
  bool stale_ = false;        ///< The widgets no longer show what they should.
  bool entered_ = false;      ///< A screen has come to the top, and has yet to be announced.
};

}  // namespace wingbeat::game
