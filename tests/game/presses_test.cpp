// Presses that nobody meant.
#include <algorithm>
#include <vector>

#include <gtest/gtest.h>

#include "sim/journey.hpp"
#include "tests/support/player.hpp"

namespace wingbeat::game {
namespace {

using testing::Player;
using testing::run_to;
using ui::Key;

HostConfig with_full_screen() {
  HostConfig config = testing::usual_config();
  config.can_fullscreen = true;
  return config;
}

int count_waiting(const Player& player) {
  return static_cast<int>(std::ranges::count_if(player.game.widgets(), &ui::Widget::waiting));
}

int count_controls(const Player& player) {
  return static_cast<int>(std::ranges::count_if(player.game.widgets(), &ui::Widget::is_control));
}

/// A player on a phone whose bird has just crashed with two points, or reached the journey's first perch.
void end_a_flight(Player& player, bool finish) {
  player.game.resize({{390, 720}, 100, true});
  if (finish) player.game.request_course(sim::journey()[0]);
  player.fly(finish ? pilot::fly_to(99, {.course = sim::journey()[0]}, [](int) {}) : run_to(2));
  ASSERT_EQ(player.world().finished, finish);
}

/// Taps one place at a steady pace for as long as the result is there, but for no more than `most`
/// milliseconds. Returns for how long the result was on show.
int tap_on(Player& player, Point at, int gap, int most) {
  int shown = 0;
  for (int time = 0; time < most && (shown == 0 || player.game.state() == State::over); time += 20) {
    if (time % gap == 0) player.touch(at);
    player.wait(20);
    if (player.game.state() == State::over) shown += 20;
  }
  return shown;
}

TEST(Presses, LeftoverFlapsAtAnyPaceNeverPressASideButton) {
  for (const bool finish : {false, true}) {
    Player scout;
    end_a_flight(scout, finish);
    scout.wait(3000);
    for (const ui::Widget& button : scout.game.widgets()) {
      if (!button.is_control() || button.is_main_button()) continue;
      for (const int gap : {160, 500, 640, 780}) {
        Player player;
        end_a_flight(player, finish);
        tap_on(player, button.rect.centre(), gap, 5000);
        ASSERT_EQ(player.game.state(), State::over) << button.label << ' ' << gap;
        EXPECT_TRUE(player.all<Share>().empty() && !player.game.config().muted) << button.label;
        EXPECT_EQ(count_waiting(player), count_controls(player) - 1);
        player.wait(800);
        EXPECT_EQ(count_waiting(player), 0);
      }
    }
  }
}

TEST(Presses, LeftoverFlapsOnTheSkyLeaveTimeToReadTheResult) {
  for (const bool finish : {false, true}) {
    for (const int gap : {160, 500, 640}) {
      Player player;
      end_a_flight(player, finish);
      const int shown = tap_on(player, {20, 60}, gap, 9000);
      EXPECT_GE(shown, 1480) << gap;
      EXPECT_LE(shown, 1500 + gap) << gap;
      // The next tap of the same thumb must not open a menu.
      player.wait(gap);
      player.touch(player.place_of("Ways to play"));
      EXPECT_EQ(player.game.state(), State::ready);
    }
  }
}

TEST(Presses, ADoubleTapOnACardOrTheMapDoesNotLaunchTheRound) {
  for (const std::string_view target : {"Chimneys", "Daily course", "2. Upstairs"}) {
    for (const int gap : {60, 250, 450}) {
      Player player;
      player.tap("Ways to play");
      if (target == "2. Upstairs") player.tap("Journey");
      const Point at = player.place_of(target);
      player.tap(target);
      player.wait(gap);
      player.touch(at);
      EXPECT_EQ(player.game.state(), State::ready) << target << ' ' << gap;
      player.wait(500);
      player.touch({20, 200});
      EXPECT_EQ(player.game.state(), State::playing);
    }
  }
}

/// Milliseconds from Game Over until it is gone, for a player who does something every 300 ms from the crash
/// on.
int wait_for_next_round(auto press) {
  Player player;
  player.play_round(1);
  const ui::Microseconds over = player.now;
  for (int tries = 0; tries < 20 && player.game.state() == State::over; ++tries) {
    player.wait(300);
    press(player);
  }
  return static_cast<int>((player.now - over) / ui::millisecond);
}

TEST(Presses, NoImpatienceKeepsGameOverLocked) {
  const auto on_main_button = [](ui::Device device) {
    return [device](Player& player) { player.touch(player.place_of("Play again"), device); };
  };
  EXPECT_EQ(wait_for_next_round([](Player& player) { player.press(Key::restart); }), 300);
  EXPECT_EQ(wait_for_next_round(on_main_button(ui::Device::mouse)), 300);
  EXPECT_LE(wait_for_next_round(on_main_button(ui::Device::touch)), 1500);
  EXPECT_LE(wait_for_next_round([](Player& player) { player.press(Key::space); }), 1500);
  EXPECT_LE(wait_for_next_round([](Player& player) { player.game.flap(player.now); }), 1500);
}

TEST(Presses, SpaceFlapsWheneverTheScreenSaysSo) {
  Player player;
  player.game.activate(player.id_of("Settings"), player.now);
  player.choose(Key::escape);
  ASSERT_NE(player.game.focused(), 0);
  ASSERT_TRUE(player.read("Press Space to flap"));
  player.choose(Key::space);
  ASSERT_EQ(player.game.state(), State::playing);
  player.wait(200);
  player.game.focus(player.id_of("Pause"));
  player.press(Key::space);
  EXPECT_EQ(player.game.state(), State::playing);
  EXPECT_EQ(player.game.round().run().flaps.size(), 2);
}

TEST(Presses, AGamepadIsNotToldToFlapWhileItsButtonWouldOpenAMenu) {
  Player player;
  player.press(Key::pause, ui::Device::gamepad);
  EXPECT_TRUE(player.read("Press A to flap"));
  player.press(Key::down, ui::Device::gamepad);
  EXPECT_FALSE(player.read("Press A to flap"));
}

TEST(CountIn, EndsWithGoAndNeverInACrashThatNoFlapCouldAvoid) {
  // Straight into the first pipe's upper half.
  replay::Run run{.course = {.seed = 7}};
  for (int tick = 0; tick < 400; tick += 58) run.flaps.push_back(tick);
  run = replay::fly(run);
  ASSERT_EQ(run.result.cause, sim::Cause::pipe);
  for (const auto& [before_crash, counted_in] : {std::pair{200, true}, {3, false}}) {
    Player player;
    player.fly(run, run.result.ticks - before_crash);
    player.game.pause();
    player.choose();
    EXPECT_EQ(player.read("") == "3", counted_in);
    player.wait(1250);
    EXPECT_EQ(player.read("Go!").has_value(), counted_in);
    EXPECT_EQ(player.heard("No flap could have saved that flight."), !counted_in);
  }
}

TEST(CountIn, HoldsABirdThatMustFlapAtOnceUntilItDoes) {
  Player player;
  const replay::Run fall = replay::fly({.course = {.seed = 7}});
  player.fly(fall, fall.result.ticks - 4);
  player.game.pause();
  player.choose();
  player.wait(1200 + 300);
  ASSERT_TRUE(player.read("Go!"));
  player.press();
  player.wait(200);
  EXPECT_TRUE(player.game.round().in_flight());
}

TEST(Presses, APlayerWhoHasLetGoFliesAgainAtOnce) {
  for (const bool by_touch : {false, true}) {
    Player player;
    player.play_round(1);
    EXPECT_EQ(count_waiting(player), count_controls(player));
    player.wait(310);
    EXPECT_EQ(count_waiting(player), 0);
    for (int press = 0; press < 2; ++press, player.wait(150))
      by_touch ? player.touch({20, 200}) : void(player.press());
    EXPECT_EQ(player.game.state(), State::playing);
  }
}

TEST(Presses, FlapsAfterAStallOrLostFocusLeaveThePauseAlone) {
  for (const bool stall : {true, false}) {
    for (int y = 0; y < 512; y += 16) {
      Player player;
      player.fly(run_to(3), 500);
      player.touch({100, 300});
      if (stall)
        player.now += 250 * ui::millisecond;
      else
        player.game.pause();
      for (const int gap : {0, 630}) {
        player.wait(gap);
        player.touch({270, y});
        ASSERT_EQ(player.game.state(), State::paused) << y;
      }
    }
  }
}

TEST(Presses, AFlapJustAfterPauseDoesNotUndoIt) {
  Player player;
  player.press();
  player.tap("Pause");
  player.wait(100);
  player.press();
  EXPECT_EQ(player.game.state(), State::paused);
}

TEST(Presses, ASecondTapOnTheBarDoesNoOtherJob) {
  for (const std::string_view button : {"Pause", "Restart"}) {
    for (const ui::Device device : {ui::Device::touch, ui::Device::mouse}) {
      for (int gap = 40; gap < 400; gap += 50) {
        Player player(with_full_screen());
        player.fly(run_to(3), 400);
        player.wait(360);
        const Point place = player.place_of(button);
        player.touch(place, device);
        player.wait(gap);
        player.touch(place, device);
        EXPECT_EQ(player.game.state(), button == "Pause" ? State::paused : State::ready);
        EXPECT_FALSE(player.game.config().muted);
        EXPECT_TRUE(player.all<FullscreenToggled>().empty());
      }
    }
  }
}

TEST(Presses, TheBarWorksInTheMiddleOfABurst) {
  for (const auto& [button, state] : {std::pair{"Pause", State::paused}, {"Restart", State::ready}}) {
    Player player;
    player.touch({20, 300});
    player.wait(50);
    player.tap(button);
    EXPECT_EQ(player.game.state(), state);
  }
}

TEST(Presses, AMouseOrAnArrowKeyThatMovesOnIsNotHeldUp) {
  Player player;
  player.touch(player.place_of("Settings"), ui::Device::mouse);
  player.touch(player.place_of("Volume"), ui::Device::mouse);
  EXPECT_EQ(player.game.preferences().volume(), 100);
  player.press(Key::escape);
  player.press(Key::down);
  EXPECT_NE(player.game.focused(), 0);
}

TEST(Presses, PNeitherStartsARoundNorDismissesGameOver) {
  Player player;
  player.choose(Key::pause);
  EXPECT_EQ(player.game.state(), State::ready);
  player.play_round(0);
  player.choose(Key::pause);
  EXPECT_EQ(player.game.state(), State::over);
}

TEST(Presses, EnterUsesAFocusedBarButtonInsteadOfFlapping) {
  Player player;
  player.press();
  player.wait(200);
  player.game.focus(player.id_of("Pause"));
  player.press();
  EXPECT_EQ(player.game.state(), State::paused);
  EXPECT_EQ(player.game.round().run().flaps.size(), 1);
}

TEST(Presses, AFlapJustBeforeTheCountInEndsIsFlownAndAnEarlierOneIsNot) {
  for (const int early : {30, 400}) {
    Player player;
    player.press();
    player.wait(600);
    player.press(Key::pause);
    player.choose();
    player.wait(1200 - early);
    player.press();
    player.wait(early + 20);
    EXPECT_EQ(player.world().bird.fall_speed < 0, early == 30);
  }
}

TEST(Presses, TurningOrANewScalePausesButAnAddressBarOrAWidthDoesNot) {
  const auto pauses = [](ui::Display before, ui::Display after) {
    Player player;
    player.game.resize(before);
    player.press();
    player.game.resize(after);
    return player.game.state() == State::paused;
  };
  EXPECT_TRUE(pauses({{780, 1440}, 200, true}, {{1440, 780}, 200, true}));
  EXPECT_TRUE(pauses({{1280, 800}}, {{1280, 700}}));
  EXPECT_TRUE(pauses({{1280, 800}}, {{400, 800}}));
  for (const int width : {300, 390, 600, 1280})
    EXPECT_FALSE(pauses({{width, 512}}, {{width - 67, 512}})) << width;
  EXPECT_FALSE(pauses({{780, 1440}, 200, true}, {{780, 1660}, 200, true}));
  EXPECT_FALSE(pauses({{1334, 750}, 200, true}, {{1334, 600}, 200, true}));
  EXPECT_FALSE(pauses({{1280, 800}}, {{1280, 800}}));
}

TEST(Presses, TheBirdKeepsItsPlaceOnTheScreenWhenOnlyTheWidthChanges) {
  for (const auto& [width, moved] : {std::pair{620, 0}, {620, -120}, {420, 0}, {420, 80}}) {
    Player player;
    player.game.resize({{500, 512}});
    player.press();
    const auto bird_x = [&] { return player.scene().bird.centre.x - player.scene().camera; };
    const int before = bird_x();
    player.game.resize({{width, 512}}, moved);
    player.wait(300);
    EXPECT_EQ(player.game.state(), State::playing);
    EXPECT_EQ(moved + bird_x(), before);
    player.wait_for(State::over);
    player.choose();
    EXPECT_EQ(bird_x(), ui::bird_column(width));
  }
}

TEST(Back, PausesAndThenLeadsToTheMapOrTheStartOneStepAtATime) {
  for (const bool journey : {false, true}) {
    Player player;
    if (journey) player.game.request_course(sim::journey()[0]);
    player.choose();
    player.wait(200);
    std::vector<State> states;
    for (int steps = player.game.steps_back(); steps > 0; --steps) {
      ASSERT_EQ(player.game.steps_back(), steps);
      player.game.back();
      states.push_back(player.game.state());
      EXPECT_EQ(player.control("2. Upstairs") != nullptr, player.game.state() == State::menu);
    }
    EXPECT_EQ(states, journey ? (std::vector{State::paused, State::menu, State::ready})
                              : (std::vector{State::paused, State::ready}));
    player.collect();
    EXPECT_EQ(player.all<RoundAbandoned>().size(), 1);
  }
}

TEST(Notices, StayWithTheScreenOnWhichTheyWereSeen) {
  Player player;
  player.pick_card("Journey");
  player.tap("3. The Dive");
  ASSERT_TRUE(player.find(ui::Role::notice));
  player.tap("2. Upstairs");
  EXPECT_FALSE(player.find(ui::Role::notice));
}

TEST(Presses, EscapeIsLeftToTheHostOnlyWhereItHasNoJob) {
  Player player;
  EXPECT_FALSE(player.press(Key::escape));
  player.tap("Settings");
  EXPECT_TRUE(player.press(Key::escape));
  EXPECT_EQ(player.game.state(), State::ready);
}

}  // namespace
}  // namespace wingbeat::game
