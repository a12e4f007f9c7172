#pragma once

#include <cstdint>
#include <optional>

#include "base/geometry.hpp"

namespace wingbeat::ui {

/// A time on any steady clock, or a span of time.
using Microseconds = std::int64_t;
inline constexpr Microseconds millisecond = 1000;

enum class Device : std::uint8_t { keyboard, mouse, touch, gamepad };

/// A shell names what was pressed; the screen decides what that does. Whatever has no job there flaps.
enum class Key : std::uint8_t {
  other,
  space,  ///< Flaps wherever the game says so, even while a button has the focus. Elsewhere it is `confirm`.
  confirm,  ///< Enter, the pad's lower face button.
  cancel,   ///< The pad's right face button.
  escape,   ///< Esc, the pad's Back.
  pause,    ///< P, the pad's Start.
  restart,  ///< R.
  mute,     ///< M.
  up,
  down,
  left,
  right,
  next,      ///< Tab, where the platform has no use for it.
  previous,  ///< Shift and Tab, likewise.
  erase,     ///< Delete and Backspace.
  undo,      ///< Ctrl+Z. This and `redo` never flap.
  redo,      ///< Ctrl+Y, and Ctrl+Shift+Z.
  letter_a,  ///< These three and `up` are the buttons of players who share a keyboard.
  letter_l,
  letter_b,
};

/// Tells the mouse and the fingers apart for as long as they are down.
using PointerId = int;

/// A key, button or finger going down.
struct Press {
  Microseconds time = 0;
  Device device = Device::keyboard;
  Key key = Key::other;
  int gamepad = 0;          ///< Which one, from 0 in the order in which they came.
  std::optional<Point> at;  ///< For a mouse or finger, in UI pixels.
  PointerId pointer = 0;
  bool repeat = false;  ///< The key is being held, and the system repeats it.
};

/// What a mouse or finger does on a screen that takes drags.
struct Touch {
  /// `cancel` ends a touch that the player did not end, so it is no tap.
  enum class Phase : std::uint8_t { down, move, up, cancel };

  Phase phase = Phase::down;
  PointerId pointer = 0;
  Point at{};  ///< In UI pixels, for `down` and `move`.
};

/// A turn of the wheel, or a stroke on a trackpad.
struct Wheel {
  static constexpr int notch = 100;

  Point at{};  ///< In UI pixels.
  Point by{};  ///< To the right and down, in hundredths of a notch.
};

}  // namespace wingbeat::ui
