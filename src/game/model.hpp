#pragma once

#include "game/host_config.hpp"
#include "game/my_courses.hpp"
#include "game/outbox.hpp"
#include "game/preferences.hpp"
#include "game/round_series.hpp"
#include "game/save_sync.hpp"
#include "game/scorekeeper.hpp"
#include "game/screen_stack.hpp"
#include "ui/viewport.hpp"

namespace wingbeat::game {

/// What a screen knows of the game. It has no data to change, only operations to call.
struct Model {
  // To read.
  const HostConfig& host;
  const ui::Viewport& viewport;
  const text::Language& tr;
  const profile::Profile& profile;
  const Scorekeeper& scores;

  // To read, and to call.
  Preferences& preferences;
  RoundSeries& series;
  MyCourses& my_courses;
  SaveSync& save;
  Outbox& outbox;
  ScreenStack& screens;
};

}  // namespace wingbeat::game
