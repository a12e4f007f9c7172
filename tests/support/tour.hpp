#pragma once

#include <functional>
#include <string_view>

#include "pilot/course_proof.hpp"
#include "replay/course_code.hpp"
#include "replay/flight.hpp"
#include "sim/journey.hpp"
#include "sim/seeds.hpp"
#include "tests/support/editing.hpp"
#include "tests/support/made_courses.hpp"
#include "tests/support/stars.hpp"
#include "text/names.hpp"

namespace wingbeat::testing {

/// Shows the present screen on another display for as long as it lives. A real resize would pause a flight.
class Preview {
 public:
  Preview(Player& player, ui::Display display) : player_(player) { show_on(display); }
  Preview(const Preview&) = delete;
  Preview& operator=(const Preview&) = delete;
  ~Preview() { show_on({}); }

 private:
  void show_on(ui::Display display) {
    const_cast<game::Session&>(player_.game.session()).viewport = ui::fit(display);
    player_.game.configure(player_.game.config());
  }

  Player& player_;
};

using Look = std::function<void(std::string_view screen, Player& player)>;

/// From the start screen through the editor, "My courses" and a received course, and back to the start.
inline void tour_of_making(Player& player, const Look& look) {
  const auto stop = [&](std::string_view name, int milliseconds = 850) {
    player.wait(milliseconds);
    look(name, player);
  };
  player.pick_card("Make a course");
  if (!player.game.takes_drags()) player.tap(player.main_button());
  stop("editor");
  drag_in_world(player, {820, 260}, {1340, 120});
  stop("editor-drawn");
  player.tap("Tools");
  player.tap("Zone");
  player.tap("Zone");
  stop("editor-zone");
  player.tap("Done");
  player.tap("More");
  stop("editor-more");
  player.tap("Back");
  scroll_to_start(player);
  player.tap("Select");
  stop("editor-select");
  drag_in_world(player, {400, 60}, {800, 60});
  stop("editor-stretch");
  player.tap("Done");
  while (player.control("Zoom")->value != "100%") player.tap("Zoom");
  scroll_to_start(player);
  tap_in_world(player, {206, 60});
  player.tap("Timing");
  player.press(ui::Key::up);
  stop("editor-keys");
  drag_in_world(player, {206, 120}, {206, 240});
  player.tap("Done");
  stop("editor-impossible");
  player.tap("More");
  player.tap("Try");
  stop("trial");
  player.press();
  player.wait_for(game::State::over);
  stop("trial-over");
  player.tap("Keep building");
  for (const int index : {2, 12, 20}) {
    player.game.open(replay::encode_course(sim::journey()[index]));
    if (index == 20) stop("course-link");
    player.tap("This course");
    player.tap("Keep");
  }
  stop("course");
  player.tap("Delete");
  stop("course-delete");
  player.tap("Undo the deletion");
  player.tap("Back");
  player.choose();
  player.wait_for(game::State::over);
  player.tap("Try again");
  stop("start-made");
  player.pick_card("Make a course");
  stop("library");
  player.tap("Send several");
  player.tap(std::string(player.showing<ui::CoursePicture>()->label));
  stop("library-send");
  player.tap("Back");
  player.tap(text::course_title(player.language(), player.game.session().profile.courses().back().course));
  stop("course-own");
  player.tap("Name");
  player.tap("Surprise me");
  stop("course-name");
  for (int screen = 0; screen < 2; ++screen) player.tap("Back");
  player.tap("Back");
  player.tap("Back");

  player.game.open(replay::encode_course(three_gates(0)) + replay::encode_course(three_gates(1)));
  stop("course-list");
  player.tap("Back");
  replay::Run flight = pilot::prove_course(three_gates()).flight;
  player.game.open(replay::encode(flight));
  stop("challenge-made");
  flight.flaps.push_back(flight.result.ticks - 4);
  player.fly(flight);
  player.wait_for(game::State::over);
  stop("lost-by-flaps", 1500);
  player.tap("Send your answer");
  flight.flaps.push_back(flight.result.ticks - 2);
  player.game.open(replay::encode(replay::fly(flight)));
  stop("answer");
  player.tap("Leave race");
}

/// Plays through every screen, the fullest form of each among them, and stops to `look` at each. A look must
/// not leave the screen.
inline void tour(std::string_view language, bool high_contrast, const Look& look) {
  using game::HostConfig;
  std::string storage = high_contrast ? "wingbeat-save 1\nhigh-contrast 1\nend\n" : "";
  Player player({.first_seed = -sim::max_seed,
                 .date = date_on(some_day),
                 .can_fullscreen = true,
                 .has_share_sheet = true},
                &storage);
  game::Game& game = player.game;
  player.set(&HostConfig::language, text::find_language(language));
  const auto stop = [&](std::string_view name, int milliseconds = 850) {
    player.wait(milliseconds);
    look(name, player);
  };

  stop("intro", 600);
  stop("start", 1000);
  player.tap("Ways to play");
  stop("cards");
  player.tap("Back");
  player.tap("Records");
  stop("records-empty");
  player.tap("Back");
  player.play_round(0);
  stop("over-first");
  player.tap("Practise");
  stop("practice", 1250);
  player.wait_for(game::State::over);
  stop("practice-over");
  player.tap("Play for real");
  player.fly(run_to(12, game.course().seed), 2100);
  stop("flying", 0);
  player.tap("Pause");
  stop("paused");
  player.tap("Resume");
  stop("count-in", 100);
  player.wait_for(game::State::over);
  stop("over-medal", 1500);
  player.tap("Watch");
  player.tap("Forward 5 seconds");
  stop("replay");
  player.tap("Share");
  stop("share");
  player.tap("Back");
  player.tap("Back");
  player.choose();

  player.tap("Settings");
  player.press(ui::Key::down);
  stop("settings");
  player.tap("Game speed");
  player.tap("Back");
  const sim::Seed daily = sim::daily_seed(some_day);
  game.race(replay::encode(run_to(20, daily, 0, 70)));
  stop("challenge");
  player.play_round(2);
  stop("lost", 1500);
  player.choose();
  player.fly(run_to(31, daily), 3000);
  stop("racing", 0);
  player.play_round(31);
  stop("won", 1500);
  player.tap("Leave race");

  std::vector<present::Ghost> flock;
  for (const char* name : {"Ada", "Bo", "Cleo", "Dmitri"})
    flock.push_back({run_to(static_cast<int>(flock.size()) + 1, daily), name});
  player.set(&HostConfig::ghosts, flock);
  player.pick_card("Daily course");
  stop("start-daily");
  player.play_round(2);
  stop("placed", 1500);
  player.tap("Try again");
  player.tap("Records");
  stop("records");
  player.tap("Back");
  player.pick_card("Autopilot");
  stop("autopilot", 4000);
  player.tap("Back");

  player.pick_card("Journey");
  stop("map");
  player.tap(player.showing<ui::MapStop>()->label);
  stop("journey-start");
  const replay::Run flight = pilot::prove_course(game.course()).flight;
  player.fly(flight, 560);
  stop("journey-flying", 0);
  player.fly(flight);
  stop("finished", 2000);
  player.tap("Map");
  stop("map-stars");
  for (const auto& [chapter, name] :
       {std::pair{"Chimneys", "map-town"}, {"Cranes", "map-harbour"}, {"Wild Skies", "map-skies"}}) {
    player.tap(chapter);
    stop(name);
  }
  player.tap("Back");
  storage = save_with_stars(1, sim::journey_length - 1);
  player.sync();
  game.request_course(sim::journey().back());
  player.game.restart();
  player.look();
  player.fly(pilot::prove_course(game.course()).flight);
  stop("ending", 5000);
  player.tap("Map");
  player.tap("Chimneys");
  stop("map-done");
  player.tap("Wild Skies");
  player.choose();
  player.look();
  const replay::Run wild = pilot::prove_course(game.course()).flight;
  player.fly(wild);
  player.wait_for(game::State::over);
  player.tap("Try again");
  player.look();
  player.fly(wild);
  stop("finished-again", 2000);
  const replay::Run flipping = pilot::prove_course(sim::wild_skies()[2]).flight;
  game.race(replay::encode(flipping));
  player.look();
  player.fly(flipping, 620);
  stop("flip", 0);
  player.wait_for(game::State::over);
  stop("flip-over", 1500);
  player.tap("Leave race");
  player.pick_card("Classic");

  player.set(&HostConfig::players, 4);
  player.choose(ui::Key::letter_l);
  stop("lobby");
  for (const ui::Key key : {ui::Key::letter_a, ui::Key::letter_b, ui::Key::up}) player.press(key);
  player.wait(2550);
  player.press(ui::Key::letter_l);
  player.wait_for(game::State::over);
  stop("standings", 1500);
  player.set(&HostConfig::players, 1);
  player.tap("Back");
  tour_of_making(player, look);
  game.sync_save("wingbeat-save 99\n");
  stop("notice");
}

}  // namespace wingbeat::testing
