#pragma once

#include <cstdint>

namespace wingbeat::ui {

enum class Action : std::uint8_t {
  none,
  flap,  ///< The one button with which the whole game can be played. The subject is the player, from 0.
  pause,
  resume,
  restart,
  back,
  interrupt,  ///< The host is about to show a replay, so the intro or another replay must close.
  mute,
  fullscreen,
  turn_page,
  next_course,
  retry,
  leave_race,
  choose_mode,  ///< The subject is the mode.
  daily,
  players,
  practise,
  open_cards,
  open_journey,
  choose_journey_course,  ///< The subject is its index.
  open_records,
  open_library,  ///< "My courses".
  open_course,   ///< The screen of the made course that is being flown.
  edit,          ///< The screen defines the subjects.
  move_cursor,   ///< In the editor. The subject is the `Key`.
  open_settings,
  change_setting,  ///< The subject is the setting.
  wear_plumage,
  browse,  ///< Steps through what a screen can show. The screen defines the subjects.
  save_records,
  load_records,
  watch,
  watch_autopilot,
  share,
  copy,
  playback_pause,
  playback_rate,
  skip,
  seek,  ///< The value is the place, from 0 to `timeline_end`.
};

inline constexpr int timeline_end = 1 << 16;

/// Tells a screen's controls apart. 0 is no control.
using ControlId = int;

/// What a press means, with all that is needed to carry it out.
struct Command {
  Action action = Action::none;
  int subject = 0;  ///< What it is done to, below 256.
  int value = 1;    ///< How; for most, 1 is forwards and -1 back.

  bool operator==(const Command&) const = default;
  constexpr ControlId id() const { return static_cast<int>(action) * 256 + subject; }
};

}  // namespace wingbeat::ui
