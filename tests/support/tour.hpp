#pragma once

#include <functional>
#include <string_view>

#include "tests/support/player.hpp"

namespace wingbeat::testing {

/// Plays through every screen, the fullest form of each among them, and stops to `look` at each.
inline void tour(std::string_view language, Size size, bool high_contrast,
                 const std::function<void(std::string_view name, const game::App&)>& look) {
  using ui::Action;
  Player player({.seed = -sim::max_seed, .today = some_day, .can_fullscreen = true});
  game::App& game = player.game;
  if (high_contrast) player.own_storage = "wingbeat-save 1\nhigh-contrast 1\nend\n";
  player.sync();
  game.resize(size);
  game.set_language(language);
  const auto stop = [&](std::string_view name, int milliseconds = 400) {
    player.wait(milliseconds);
    look(name, game);
  };

  stop("intro", 600);
  stop("ready", 1000);
  player.tap(Action::open_records);
  stop("records-empty");
  player.tap(Action::back);
  player.play_round(0);
  stop("over-first");
  player.press();
  player.fly(run_to(12, game.seed()), 2100);
  stop("playing", 0);
  player.tap(Action::pause);
  stop("paused");
  player.tap(Action::resume);
  stop("count-in", 100);
  player.wait_for(game::State::over);
  stop("over-medal", 1500);
  player.tap(Action::watch_last);
  player.tap(Action::seek_forward);
  stop("replay");
  player.tap(Action::back);
  player.wait(500);
  player.press();

  player.tap(Action::open_settings);
  player.press(ui::Key::down);
  stop("settings");
  player.tap(Action::speed);
  player.tap(Action::back);
  game.race(replay::encode(run_to(20, profile::daily_seed(some_day))));
  stop("race");
  player.fly(run_to(31, game.seed()), 3000);
  stop("racing", 0);
  player.fly(run_to(31, game.seed()));
  player.wait_for(game::State::over);
  stop("over-honours", 1500);
  player.press();
  player.tap(Action::open_records);
  stop("records");
  player.tap(Action::back);
  player.tap(Action::watch_autopilot);
  stop("autopilot", 9000);
  player.tap(Action::back);
  game.sync_save("wingbeat-save 2\n");
  stop("notice");
}

}  // namespace wingbeat::testing
