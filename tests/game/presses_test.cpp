// Presses that nobody meant.
#include <gtest/gtest.h>

#include "base/random.hpp"
#include "tests/support/player.hpp"

namespace wingbeat::game {
namespace {

using testing::Player;
using testing::run_to;
using ui::Action;
using ui::Key;

HostConfig with_full_screen() {
  HostConfig config = testing::usual_config();
  config.can_fullscreen = true;
  return config;
}

TEST(Presses, TappingThroughACrashLeavesTheResultUntilTheTappingStops) {
  Random random(1);
  Player player;
  player.fly(run_to(2));
  for (int tap = 0; tap < 60; ++tap) {
    player.touch({random.between(0, 287), random.between(0, 511)});
    player.wait(165);
  }
  EXPECT_EQ(player.game.state(), State::over);
  EXPECT_EQ(player.read("Score"), "2");
  EXPECT_TRUE(player.all<Share>().empty());
  EXPECT_FALSE(player.game.takes_presses());
  player.wait(200);
  EXPECT_TRUE(player.game.takes_presses());
}

TEST(Presses, ADeliberatePlayerFliesAgainWithinASecondOfGameOver) {
  for (const int first_press : {100, 300, 410, 600}) {
    Player player;
    player.play_round(1);
    const ui::Microseconds over = player.now;
    player.wait(first_press);
    player.press();
    if (player.game.state() == State::over) {
      player.wait(400);
      player.press();
    }
    player.wait(150);
    player.press();
    EXPECT_EQ(player.game.state(), State::playing) << first_press;
    EXPECT_LT(player.now - over, 1000 * ui::millisecond);
  }
}

TEST(Presses, FlapsAfterAStallOrLostFocusLeaveThePauseAlone) {
  for (const bool stall : {true, false}) {
    for (int y = 0; y < 512; y += 16) {
      Player player;
      player.fly(run_to(3), 500);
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
  player.tap(Action::pause);
  player.wait(100);
  player.press();
  EXPECT_EQ(player.game.state(), State::paused);
}

TEST(Presses, ASecondTapOnTheBarDoesNoOtherJob) {
  for (const Action action : {Action::pause, Action::restart}) {
    for (const ui::Device device : {ui::Device::touch, ui::Device::mouse}) {
      for (int gap = 40; gap < 400; gap += 50) {
        Player player(with_full_screen());
        player.fly(run_to(3), 400);
        player.wait(360);
        const Point place = player.place_of({action});
        player.touch(place, device);
        player.wait(gap);
        player.touch(place, device);
        EXPECT_EQ(player.game.state(), action == Action::pause ? State::paused : State::ready);
        EXPECT_FALSE(player.game.config().muted);
        EXPECT_TRUE(player.all<FullscreenToggled>().empty());
      }
    }
  }
}

TEST(Presses, TheBarWorksInTheMiddleOfABurst) {
  for (const auto& [action, state] :
       {std::pair{Action::pause, State::paused}, {Action::restart, State::ready}}) {
    Player player;
    player.touch({20, 300});
    player.wait(50);
    player.tap(action);
    EXPECT_EQ(player.game.state(), state);
  }
}

TEST(Presses, AMouseOrAnArrowKeyThatMovesOnIsNotHeldUp) {
  Player player;
  player.touch(player.place_of({Action::open_settings}), ui::Device::mouse);
  player.touch(player.place_of(testing::change(profile::Setting::volume)), ui::Device::mouse);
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

TEST(Presses, SpaceUsesAFocusedBarButtonInsteadOfFlapping) {
  Player player;
  player.press();
  player.wait(200);
  player.game.focus(ui::Command{Action::pause}.id());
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

TEST(Presses, TurningOrResizingPausesButAnAddressBarDoesNot) {
  const auto pauses = [](ui::Display before, ui::Display after) {
    Player player;
    player.game.resize(before);
    player.press();
    player.game.resize(after);
    return player.game.state() == State::paused;
  };
  EXPECT_TRUE(pauses({{780, 1440}, 200, true}, {{1440, 780}, 200, true}));
  EXPECT_TRUE(pauses({{1280, 800}}, {{1280, 790}}));
  EXPECT_FALSE(pauses({{780, 1440}, 200, true}, {{780, 1660}, 200, true}));
  EXPECT_FALSE(pauses({{1334, 750}, 200, true}, {{1334, 600}, 200, true}));
  EXPECT_FALSE(pauses({{1280, 800}}, {{1280, 800}}));
}

TEST(Presses, EscapeIsLeftToTheHostOnlyWhereItHasNoJob) {
  Player player;
  EXPECT_FALSE(player.press(Key::escape));
  player.tap(Action::open_settings);
  EXPECT_TRUE(player.press(Key::escape));
  EXPECT_EQ(player.game.state(), State::ready);
}

}  // namespace
}  // namespace wingbeat::game
