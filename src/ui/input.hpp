#pragma once

#include <cstdint>

namespace wingbeat::ui {

/// On any steady clock.
using Microseconds = std::int64_t;
inline constexpr Microseconds millisecond = 1000;

enum class Device : std::uint8_t { keyboard, mouse, touch, gamepad };

/// A shell names what was pressed; the app decides what that does. Whatever has no job on the current
/// screen flaps.
enum class Key : std::uint8_t {
  other,
  confirm,  ///< Space, Enter, the pad's lower face button.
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
};

}  // namespace wingbeat::ui
