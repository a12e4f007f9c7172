#pragma once

#include <cstdint>
#include <optional>

#include "game/stage.hpp"
#include "pilot/autopilot.hpp"
#include "profile/profile.hpp"
#include "text/texts.hpp"
#include "ui/input.hpp"
#include "ui/viewport.hpp"

namespace wingbeat::game {

enum class Screen : std::uint8_t {
  intro,
  ready,
  playing,
  paused,
  count_in,
  crashed,  ///< The moment between the crash and Game Over.
  over,
  settings,
  records,
  watching,
  still,
};

/// A run being watched: a replay, or the autopilot's as it flies.
struct Film {
  Stage stage;
  std::optional<pilot::Autopilot> autopilot;
  bool paused = false;
  int rate = 100;  ///< Percent.
};

/// What the round on stage has won.
struct Honours {
  bool new_best = false;
  bool new_plumage = false;
};

struct Message {
  Texts::Text Texts::* text = nullptr;
  Microseconds left = 0;
};

/// All that the screens show. The app changes it; the menus only read it.
struct Model {
  Screen screen = Screen::ready;
  Screen screen_below = Screen::ready;  ///< Where a menu or a film returns to.
  Microseconds screen_age = 0;
  Size size = usual_picture;
  Device device = Device::keyboard;
  bool can_fullscreen = false;
  bool muted = false;
  int today = 0;

  Profile profile;
  int system_language = 0;
  bool system_reduced_motion = false;
  Settings from_host;  ///< Holds until the player chooses again.

  Stage stage{replay::Run{}};
  std::optional<Film> film;
  Honours honours;
  Message message;

  /// What the host or the player chose, else the system's value, else the usual one.
  int setting(Setting setting) const;
  sim::Mode mode() const { return static_cast<sim::Mode>(setting(Setting::mode)); }
  const Texts& texts() const;
  Look look() const;

  const Stage& shown() const { return film ? film->stage : stage; }
  bool on_daily_course() const { return stage.run().seed == daily_seed(today); }
  /// Of the mode and speed of the round on stage.
  const Board& board() const { return profile.records().board(stage.run().mode, stage.run().speed); }
  int best() const { return std::max(board().top[0].score, stage.world().score); }
  const KeptRun* todays_run() const;
  /// Nothing may distract from a flight, so a message waits for its end.
  bool shows_message() const;
  /// 3, 2, 1, and 0 when the count-in is over.
  int count() const;
};

}  // namespace wingbeat::game
