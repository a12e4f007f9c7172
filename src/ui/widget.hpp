#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "assets/icons.hpp"
#include "base/geometry.hpp"
#include "profile/settings.hpp"

namespace wingbeat::ui {

/// What a control does. It is unique on a screen, so it is also the control's id.
enum class Action : std::uint8_t {
  none,
  pause,
  resume,
  restart,
  next_course,
  retry,
  watch_last,
  watch_best,
  watch_daily,
  watch_autopilot,
  share,
  daily,
  open_records,
  open_settings,
  back,
  fullscreen,
  mute,
  playback_pause,
  playback_rate,
  seek_back,
  seek_forward,
  // One for each setting, in their order.
  mode,
  volume,
  language,
  speed,
  plumage,
  reduced_motion,
  high_contrast,
  show_collisions,
};

constexpr Action action_of(profile::Setting setting) {
  return static_cast<Action>(static_cast<int>(Action::mode) + static_cast<int>(setting));
}

constexpr profile::Setting setting_of(Action action) {
  return static_cast<profile::Setting>(static_cast<int>(action) - static_cast<int>(Action::mode));
}

static_assert(action_of(profile::Setting::show_collisions) == Action::show_collisions);

enum class Role : std::uint8_t {
  // Controls.
  button,
  main_button,  ///< What a press does when no control has the focus.
  icon_button,  ///< Only the icon is painted; the label is for screen readers.
  choice,       ///< Steps through values.
  bare_choice,  ///< A choice of which only the value is painted.
  toggle,       ///< Painted as a switch.
  toggle_button,
  // Things to read.
  heading,
  caption,  ///< Centred, on a panel.
  banner,   ///< Centred on a strip of paper.
  tag,      ///< Centred on a dark plate.
  field,    ///< The label on the left and the value on the right.
  entry,    ///< A field in a list.
  figure,   ///< The label over a value in large digits.
  medal,    ///< `number` is its rank, negative until it is won.
  notice,
  score,  ///< In the bar.
  best,   ///< In the bar.
  countdown,
  // Decoration.
  panel,
  tray,  ///< Darkens the ground behind controls.
  logo,
  timeline,
};

/// One item of a screen. The painter draws it; the browser lays a real button over each control.
struct Widget {
  Role role;
  Rect rect;  ///< Picture pixels.
  std::string_view label;
  std::string value;
  Action action = Action::none;
  assets::Icon icon = assets::Icon::none;
  int number = 0;  ///< A toggle is on when this is not 0.

  bool is_control() const { return action != Action::none; }
  bool is_choice() const { return role == Role::choice || role == Role::bare_choice; }
  bool is_toggle() const { return role == Role::toggle || role == Role::toggle_button; }
  /// A choice's value between its two arrows.
  Rect stepper() const {
    const int width = role == Role::choice ? 126 : rect.width;
    return {rect.left + rect.width - width, rect.top, width, rect.height};
  }
};

}  // namespace wingbeat::ui
