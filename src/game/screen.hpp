#pragma once

#include <cstdint>
#include <memory>

#include "game/session.hpp"
#include "present/frame.hpp"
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
    refresh,   ///< Stay, and lay out again. After a command this is done anyway.
    tick_now,  ///< Stay, and run the next tick at once, so that the very next frame shows a flap.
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
/// lies over the session's round.
class Screen {
 public:
  explicit Screen(Session& shared) : session(shared) {}
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  virtual State state() const = 0;
  virtual void lay_out(ui::Layout& layout) const = 0;
  /// For a screen reader, when the screen comes up. By default, its main words.
  virtual std::string summary() const;

  /// Of a press that is not on a control and does not move the focus.
  virtual ui::Command meaning_of(const ui::Press& press) const;
  /// By default, what means the same on every screen.
  virtual Transition obey(ui::Command command);
  /// Not 0 for a screen that comes up in mid-flight; see `PressGuard`.
  virtual ui::Microseconds reading_time() const { return 0; }

  /// After `age` has grown or the session has changed.
  virtual Transition update() { return {}; }
  virtual Transition tick();
  /// How fast ticks come, in percent.
  virtual int pace() const { return session.round.in_flight() ? 0 : replay::full_speed; }
  virtual bool animating() const { return pace() > 0; }

  virtual const Round& round() const { return session.round; }
  /// Adds what is the screen's own to a frame of its round.
  virtual void dress(present::Frame& /*frame*/) const {}

  /// How long it has been on top.
  ui::Microseconds age = 0;

 protected:
  const text::Texts& texts() const { return session.texts(); }
  /// To the screen on which the session's round waits.
  Transition go_home() const;
  /// To the flight: it starts the session's round, or goes on with it.
  Transition take_off() const;

  Session& session;
};

}  // namespace wingbeat::game
