#pragma once

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "game/game.hpp"
#include "pilot/fly_to.hpp"
#include "ui/focus.hpp"

namespace wingbeat::testing {

inline constexpr int some_day = 20'812;

/// Noon in UTC, unless told otherwise.
constexpr Date date_on(int day, int hour = 12, int zone_hours = 0) {
  return {std::int64_t{day} * minutes_per_day + (hour - zone_hours) * 60, zone_hours * 60};
}

inline replay::Run run_to(int score, sim::Seed seed = 7, sim::Mode mode = 0, int speed = replay::full_speed) {
  return pilot::fly_to(score, {.course = {mode, seed}, .speed = speed}, [](int) {});
}

inline game::HostConfig usual_config(std::uint64_t entropy = 0) {
  return {.first_seed = 7, .intro = false, .entropy = entropy, .date = date_on(some_day)};
}

/// Drives a game as a shell and a person would, with a string for storage. Controls go by their English
/// labels.
struct Player {
  explicit Player(const game::HostConfig& config = usual_config(), std::string* shared_storage = nullptr)
      : game(config), storage(shared_storage ? shared_storage : &own_storage) {
    game.advance(now);
    sync();
    collect();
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

  // At this very moment.

  bool press(ui::Key key = ui::Key::confirm, ui::Device device = ui::Device::keyboard, int gamepad = 0) {
    const bool used = game.press({.time = now, .device = device, .key = key, .gamepad = gamepad});
    collect();
    return used;
  }

  void touch(Point at, ui::Device device = ui::Device::touch) {
    game.press({.time = now, .device = device, .at = at});
    collect();
  }

  /// A finger comes down, slides in a few frames, and lifts.
  void swipe(Point from, Point to) {
    constexpr int steps = 8;
    touch(from);
    for (int step = 1; step <= steps; ++step) {
      game.drag({from.x + (to.x - from.x) * step / steps, from.y + (to.y - from.y) * step / steps});
      frame(16 * ui::millisecond);
    }
    game.release();
    collect();
  }

  /// Where a pixel of the world is in the UI.
  Point on_screen(Point in_world) const { return game.frame().to_ui(in_world); }

  // After a look at the screen, unless the bird is in flight.

  void look() {
    if (game.state() != game::State::playing) wait(850);
  }

  void choose(ui::Key key = ui::Key::confirm) {
    look();
    press(key);
  }

  void tap(std::string_view words) {
    // The words may be a widget's own, which lasts only until the next layout.
    const std::string label(words);
    look();
    // It may be on another page.
    for (int page = 0; page < 99 && !control(label) && more_button(); ++page) touch(place_of(*more_button()));
    touch(place_of(label));
  }

  /// From the start screen, chooses one of the ways to play.
  void pick_card(std::string_view card) {
    tap("Ways to play");
    tap(card);
  }

  /// From the start screen, presses at the run's ticks until `ticks` have run or the bird is down.
  void fly(const replay::Run& run, int ticks = sim::max_ticks) {
    while (!world().over() && world().tick < ticks) {
      if (std::ranges::binary_search(run.flaps, world().tick))
        press();
      else
        frame(4 * ui::millisecond);
      if (game.state() != game::State::playing) throw std::logic_error("the bird is not flying");
    }
  }

  /// Plays the waiting round to about `score`, until Game Over.
  void play_round(int score) {
    fly(run_to(score, game.course().seed, game.course().mode));
    wait_for(game::State::over);
  }

  /// Changes one field of the configuration, as a host would.
  template <class Field>
  void set(Field game::HostConfig::* field, std::type_identity_t<Field> value) {
    game::HostConfig config = game.config();
    config.*field = std::move(value);
    game.configure(config);
    collect();
  }
  void sync() {
    const profile::SaveStep step = game.sync_save(*storage);
    if (step.back_up) back_up = *storage;
    if (step.text.empty()) return;
    if (writable) *storage = step.text;
    game.finish_save(writable);
  }

  void collect() {
    while (const auto event = game.next_event()) {
      events.push_back(*event);
      if (const auto* announcement = std::get_if<game::Announcement>(&*event))
        said.push_back(announcement->text);
      if (std::holds_alternative<game::SaveWanted>(*event)) sync();
    }
  }

  text::Language language() const { return game.preferences().language(); }

  /// The first widget that `matches`, or null.
  const ui::Widget* find(auto matches) const {
    const auto found = std::ranges::find_if(game.widgets(), matches);
    return found == game.widgets().end() ? nullptr : &*found;
  }

  const ui::Widget* control(std::string_view label) const {
    const std::string shown = language()(label);
    return find([&](const ui::Widget& widget) { return widget.is_control() && widget.label == shown; });
  }

  ui::ControlId id_of(std::string_view label) const { return control(label) ? control(label)->id : 0; }

  /// The button that turns a panel's pages, or null.
  const ui::Widget* more_button() const {
    const std::string start = language()("More") + " ";
    return find(
        [&](const ui::Widget& widget) { return widget.is_control() && widget.label.starts_with(start); });
  }

  static Point place_of(const ui::Widget& widget) {
    return {widget.rect.left + widget.rect.width * 3 / 4, widget.rect.top + widget.rect.height / 2};
  }

  Point place_of(std::string_view label) const {
    if (!control(label)) throw std::logic_error(std::string(label) + " is not on the screen");
    return place_of(*control(label));
  }

  /// The value beside a label on the screen.
  std::optional<std::string> read(std::string_view label) const {
    const auto found = std::ranges::find(game.widgets(), label, &ui::Widget::label);
    return found == game.widgets().end() ? std::nullopt : std::optional(found->value);
  }

  const ui::Widget* find(ui::Role role) const {
    return find([role](const ui::Widget& widget) { return widget.role == role; });
  }
  template <class Art>
  const ui::Widget* showing() const {
    return find(&ui::Widget::shows<Art>);
  }
  /// The first picture of this kind on the screen.
  template <class Art>
  const Art& art() const {
    if (!showing<Art>()) throw std::logic_error("that picture is not on the screen");
    return std::get<Art>(showing<Art>()->art);
  }
  std::string label_of(ui::Role role) const { return find(role) ? find(role)->label : ""; }
  std::string main_button() const {
    const ui::Widget* button = find(&ui::Widget::is_main_button);
    return button ? button->label : "";
  }

  bool heard(std::string_view words) const {
    return std::ranges::any_of(
        said, [&](std::string_view text) { return text.find(words) != std::string_view::npos; });
  }

  template <class Event>
  std::vector<Event> all() const {
    std::vector<Event> found;
    for (const game::Event& event : events) {
      if (const auto* wanted = std::get_if<Event>(&event)) found.push_back(*wanted);
    }
    return found;
  }

  const sim::World& world() const { return game.round().world(); }
  present::Scene scene() const { return game.frame().scene; }
  int best() const { return game.best(); }
  replay::Run last_run() const { return replay::decode(game.session().profile.last_run().code).run; }

  game::Game game;
  ui::Microseconds now = 1'000'000;
  std::vector<game::Event> events;
  std::vector<std::string> said;
  std::string own_storage;
  std::string* storage;
  std::string back_up;
  bool writable = true;
};

}  // namespace wingbeat::testing
