#include <gtest/gtest.h>

#include "base/random.hpp"
#include "tests/support/player.hpp"

namespace wingbeat::game {
namespace {

using testing::Player;
using testing::run_to;
using ui::Key;
using ui::Microseconds;
using ui::millisecond;

TEST(Intro, EndsByItselfOrAtAnyPressWithoutStartingARound) {
  Player patient({.first_seed = 1});
  EXPECT_EQ(patient.game.state(), State::intro);
  patient.wait(1500);
  EXPECT_EQ(patient.game.state(), State::ready);

  Player hasty({.first_seed = 1});
  hasty.press(Key::other);
  EXPECT_EQ(hasty.game.state(), State::ready);
}

TEST(Round, TheBirdHoversUntilTheFirstTapWhichIsTheFirstFlap) {
  for (const Key key : {Key::other, Key::confirm, Key::cancel, Key::up, Key::left}) {
    Player player;
    player.wait(5000);
    EXPECT_EQ(player.world().tick, 0);
    player.press(key);
    EXPECT_EQ(player.game.state(), State::playing);
    player.wait_for(State::over);
    EXPECT_EQ(player.last_run().flaps, std::vector{0});
  }
}

TEST(Round, ReportsItsStartEachPointAndItsEndAndItsReplayVerifies) {
  Player player;
  const replay::Run run = run_to(3);
  player.play_round(3);
  EXPECT_EQ(player.last_run(), run);
  EXPECT_EQ(player.all<RoundStarted>().size(), 1);
  ASSERT_EQ(player.all<Scored>().size(), 3);
  EXPECT_EQ(player.all<Scored>().back().score, 3);
  ASSERT_EQ(player.all<RoundOver>().size(), 1);
  EXPECT_EQ(replay::verify(replay::encode(player.all<RoundOver>()[0].run)).run, run);
  EXPECT_TRUE(player.heard("Game Over. New best! 3"));
}

TEST(Round, OnePressAtGameOverReadiesACleanNextRound) {
  Player player;
  player.play_round(2);
  player.choose();
  EXPECT_EQ(player.game.state(), State::ready);
  EXPECT_EQ(player.game.course().seed, 8);
  EXPECT_EQ(player.game.score(), 0);
  EXPECT_EQ(player.best(), 2);
  const present::Scene scene = player.scene();
  EXPECT_FALSE(!scene.ghosts.empty() || scene.since_crash || scene.since_flap);
  player.play_round(4);
  EXPECT_EQ(player.last_run(), run_to(4, 8));
}

TEST(Round, ARandomSeedHasAtMostNineDigits) {
  for (std::uint64_t entropy = 0; entropy < 100; ++entropy) {
    const sim::Seed seed = Game({.entropy = ~entropy}).course().seed;
    EXPECT_TRUE(seed >= 0 && seed <= 999'999'999);
  }
}

/// Presses at the run's true times, while frames come at their own.
replay::Run played_at(const replay::Run& run, Microseconds shortest_frame, Microseconds longest_frame) {
  Player player;
  Random random(1);
  const Microseconds start = player.now;
  for (auto flap = run.flaps.begin(); player.game.state() != State::over;) {
    const Microseconds length =
        random.between(static_cast<int>(shortest_frame), static_cast<int>(longest_frame));
    for (; flap != run.flaps.end(); ++flap) {
      const Microseconds time =
          start + std::max<Microseconds>(0, *flap * Microseconds{1'000'000} / 120 - 4000);
      if (time > player.now + length) break;
      player.game.press({.time = time, .key = Key::confirm});
    }
    player.frame(length);
  }
  return player.last_run();
}

TEST(Time, TheSamePressesGiveTheSameRunAtEveryRefreshRate) {
  const replay::Run run = run_to(15);
  for (const int hertz : {30, 60, 75, 144, 240})
    EXPECT_EQ(played_at(run, 1'000'000 / hertz, 1'000'000 / hertz), run) << hertz;
  EXPECT_EQ(played_at(run, 100, 190'000), run);
}

TEST(Time, TheCameraStaysWithinAPixelOfEvenMotionAtEveryRefreshRate) {
  for (const int hertz : {30, 60, 75, 144, 240}) {
    Player player;
    player.press();
    const int start = player.scene().camera;
    for (int frame = 1; frame < hertz * 9 / 10; ++frame) {
      player.frame(1'000'000 / hertz);
      ASSERT_NEAR(player.scene().camera - start, 120.0 * frame / hertz - 0.5, 0.55) << hertz;
    }
  }
}

TEST(Time, APressShowsWithoutAnyTimePassing) {
  Player player;
  player.press();
  player.wait(605);
  const assets::Pose falling = player.scene().bird.pose;
  player.press();
  EXPECT_NE(player.scene().bird.pose, falling);
  EXPECT_LT(player.world().bird.fall_speed, 0);
}

TEST(Time, AStallPausesAndResumingCountsIn) {
  Player player;
  player.press();
  player.wait(100);
  const int tick = player.world().tick;
  player.now += 201 * millisecond;
  player.press();
  EXPECT_EQ(player.game.state(), State::paused);
  player.wait(850);
  EXPECT_FALSE(player.game.animating());

  player.now += 60'000 * millisecond;
  player.press();
  for (const char* count : {"3", "2", "1"}) {
    player.wait(390);
    EXPECT_EQ(player.read(""), count);
    EXPECT_EQ(player.world().tick, tick);
  }
  player.wait(100);
  EXPECT_GT(player.world().tick, tick);
  EXPECT_EQ(player.game.state(), State::playing);
}

TEST(Time, EscapeAndPPause) {
  for (const Key key : {Key::escape, Key::pause}) {
    Player player;
    player.press();
    player.press(key);
    EXPECT_EQ(player.game.state(), State::paused);
    player.choose(key);
    EXPECT_EQ(player.game.state(), State::playing);
  }
}

TEST(Time, TheAssistSlowsTheClockButNotTheRulesAndHasItsOwnBest) {
  Player player;
  player.play_round(2);
  player.tap("Same course");
  player.tap("Settings");
  player.tap("Game speed");
  player.tap("Back");
  EXPECT_EQ(player.read("Game speed"), "50%");
  EXPECT_EQ(player.best(), 0);

  const replay::Run slowed = run_to(5, 7, 0, 50);
  const Microseconds start = player.now;
  player.fly(slowed);
  EXPECT_NEAR(static_cast<double>(player.now - start), slowed.result.ticks * 1e6 / 60, 25'000);
  EXPECT_EQ(player.last_run(), slowed);
}

}  // namespace
}  // namespace wingbeat::game
