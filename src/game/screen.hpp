#pragma once

#include <cstdint>
#include <memory>

#include "game/session.hpp"
#include "present/frame.hpp"
#include "text/editor_texts.hpp"
#include "ui/layout.hpp"

namespace wingbeat::game {

/// The element's `state`, less those that only a browser has.
enum class State : std::uint8_t { intro, ready, playing, paused, over, menu, watching };

class Screen;
using ScreenPtr = std::unique_ptr<Screen>;

/// What a screen wants done with the stack.
struct Transition {
  enum class Kind : std::uint8_t {
    stay,
    refresh,  ///< Stay, and lay out again. After a command this is done anyway.
    push,
    pop,
    replace,
    reset,  ///< Replace the whole stack.
  };

  Kind kind = Kind::stay;
  ScreenPtr next;
};

/// The subject of a pause that the player did not ask for, and may take a moment to notice.
inline constexpr int unasked = 1;

/// One screen: its own state, its layout, and what each press means there. The defaults suit a screen that
/// lies over the player's round.
class Screen {
 public:
  explicit Screen(Session& shared) : session(shared) {}
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  virtual State state() const = 0;
  virtual void lay_out(ui::Layout& layout) const = 0;
  /// What a screen reader says when the screen comes up. By default, its main words.
  virtual std::string summary() const;

  /// What a press means when it is not on a control and does not move the focus.
  virtual ui::Command command_for(const ui::Press& press) const;
  /// Whether Space flaps even while a control has the focus, as it must wherever a hint says so.
  virtual bool space_flaps() const { return state() == State::playing; }
  /// Carries out a command. This default handles those that mean the same on every screen.
  virtual Transition handle(const ui::Command& command);
  /// How long the screen ignores presses at first. Not 0 for one that comes up in mid-flight; see
  /// `PressGuard`.
  virtual ui::Microseconds input_delay() const { return 0; }

  /// Whether a mouse or finger that hits no control goes to `grab`, `drag` and `drop`, in UI pixels.
  virtual bool takes_drags() const { return false; }
  virtual void grab(Point /*at*/) {}
  virtual void drag(Point /*to*/) {}
  virtual void drop() {}

  /// Reacts to the passing of time, or to a change in the session.
  virtual Transition update() { return {}; }
  /// Runs one tick of the round on show.
  virtual Transition tick();
  /// How fast ticks come, in percent of full speed. At 0 the round stands still.
  virtual int speed_percent() const { return session.series.round().in_flight() ? 0 : replay::full_speed; }
  /// Whether time alone changes the picture.
  virtual bool animating() const { return speed_percent() > 0; }

  /// The round on show.
  virtual const present::Round& round() const { return session.series.round(); }
  /// Adds what is the screen's own to a frame of its round.
  virtual void decorate_frame(present::Frame& /*frame*/) const {}

  /// How long the screen has been on top.
  ui::Microseconds age = 0;
  bool has_focused_control = false;

 protected:
  const text::Texts& texts() const;
  const text::EditorTexts& editor_texts() const;
  /// Goes to the screen on which the player's round waits for its first flap.
  Transition go_home() const;
  /// Goes to the flight, which starts the player's round or goes on with it.
  Transition start_flying(bool counted_in = false) const;

  Session& session;
};

}  // namespace wingbeat::game
