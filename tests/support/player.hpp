#pragma once

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "game/app.hpp"
#include "pilot/fly_to.hpp"

namespace wingbeat::testing {

inline constexpr int some_day = 20'812;

inline replay::Run run_to(int score, sim::Seed seed = 7, sim::Mode mode = 0, int speed = replay::full_speed) {
  return pilot::fly_to(score, {.mode = mode, .seed = seed, .speed = speed}, [](int) {});
}

/// Drives an app as a shell and a person would, with a string for storage.
struct Player {
  explicit Player(game::Options options = {.seed = 7, .intro = false, .today = some_day}) : game(options) {
    game.advance(now);
  }

  void frame(ui::Microseconds length) {
    now += length;
    game.advance(now);
    collect();
  }

  void wait(int milliseconds) {
    for (; milliseconds > 0; milliseconds -= 5) frame(5 * ui::millisecond);
  }

  void wait_for(game::State state) {
    for (int left = 20'000; left > 0 && game.state() != state; --left) wait(5);
  }

  void press(ui::Key key = ui::Key::confirm) {
    game.press(key, ui::Device::keyboard, now);
    collect();
  }

  /// Taps the middle of the control, which must be on the screen.
  void tap(ui::Action action) {
    const auto widget = control(action);
    if (!widget) throw std::logic_error("that control is not on the screen");
    const Rect rect = widget->rect;
    game.point({rect.left + rect.width * 3 / 4, rect.top + rect.height / 2}, ui::Device::touch, now);
    collect();
  }

  /// From the start screen, presses at the run's ticks until `ticks` have run or the bird is down.
  void fly(const replay::Run& run, int ticks = sim::max_ticks) {
    const sim::World* world = game.scene().world;
    while (!world->crash && world->tick < ticks) {
      if (std::ranges::binary_search(run.flaps, world->tick))
        press();
      else
        frame(4 * ui::millisecond);
    }
  }

  /// Plays the round on stage to about `score` and waits until Game Over takes presses.
  void play_round(int score) {
    fly(run_to(score, game.seed(), game.mode()));
    wait_for(game::State::over);
    wait(410);
  }

  void sync() {
    const profile::SaveStep step = game.sync_save(*storage);
    if (step.set_aside) set_aside = *storage;
    if (step.text.empty()) return;
    if (writable) *storage = step.text;
    game.finish_save(writable);
  }

  void collect() {
    while (const auto event = game.next_event()) {
      events.push_back(*event);
      if (event->kind == game::Event::Kind::announce) said.emplace_back(game.announcement());
      if (event->kind == game::Event::Kind::save) sync();
    }
  }

  std::optional<ui::Widget> control(ui::Action action) const {
    const auto found = std::ranges::find(game.widgets(), action, &ui::Widget::action);
    return found == game.widgets().end() ? std::nullopt : std::optional(*found);
  }

  /// The value beside a label on the screen.
  std::optional<std::string> read(std::string_view label) const {
    const auto found = std::ranges::find(game.widgets(), label, &ui::Widget::label);
    return found == game.widgets().end() ? std::nullopt : std::optional(found->value);
  }

  int count(game::Event::Kind kind) const {
    return static_cast<int>(std::ranges::count(events, kind, &game::Event::kind));
  }

  game::App game;
  ui::Microseconds now = 1'000'000;
  std::vector<game::Event> events;
  std::vector<std::string> said;
  std::string own_storage;
  std::string* storage = &own_storage;
  std::string set_aside;
  bool writable = true;
};

}  // namespace wingbeat::testing
