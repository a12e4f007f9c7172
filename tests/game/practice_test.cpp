#include <gtest/gtest.h>

#include "tests/support/crashes.hpp"
#include "tests/support/player.hpp"

namespace wingbeat::game {
namespace {

using testing::Player;

/// Flaps whenever the bird is on a mark, until the marks' path ends or the bird is down.
bool follow_the_marks(Player& player) {
  const present::Guide guide = player.game.frame().guide;
  const int start = player.world().tick;
  std::size_t next = 0;
  while (!player.world().over() && player.world().bird.pixel().x < guide.path.back().x) {
    const bool counted_in = player.read("Go!") || !player.read("");
    // A slow bird may stay on a pixel for two ticks. The flap is where the path leaves it.
    const std::size_t index = std::min<std::size_t>(player.world().tick - start + 1, guide.path.size() - 1);
    const Point at = player.world().bird.pixel();
    if (counted_in && next < guide.flaps.size() && at == guide.flaps[next] && guide.path[index] != at) {
      player.press();
      ++next;
    } else {
      player.frame(4 * ui::millisecond);
    }
  }
  return !player.world().crash;
}

TEST(Practice, IsFlownAtASpeedThatWasJustLowered) {
  Player player;
  player.play_round(1);
  player.tap("Settings");
  player.tap("Game speed");
  const int speed = player.game.preferences().get(profile::Setting::speed);
  ASSERT_LT(speed, replay::full_speed);
  player.tap("Back");
  player.tap("Practise");
  while (!player.read("Go!")) player.wait(5);
  const int start = player.world().tick;
  player.press();
  player.wait(300);
  EXPECT_NEAR(player.world().tick - start, 0.3 * sim::ticks_per_second * speed / 100, 2);
}

TEST(Coach, ShowsItsPathAndWordsAtGameOverUnlessSwitchedOff) {
  Player player;
  player.play_round(1);
  player.wait(400);
  EXPECT_FALSE(player.game.frame().guide.path.empty());
  EXPECT_TRUE(player.heard("here"));
  player.choose();
  player.tap("Settings");
  player.tap("Coach");
  player.tap("Back");
  player.play_round(1);
  player.wait(400);
  EXPECT_TRUE(player.game.frame().guide.path.empty());
}

TEST(Practice, GoesBackToWhereItsMarksLeadPastTheCrash) {
  for (sim::Seed seed = 0; seed < 60; ++seed) {
    const auto mode = static_cast<sim::Mode>(seed % sim::mode_count);
    const replay::Run crashed = testing::crash_of_some_player(mode, seed);
    Player player({.mode = mode, .first_seed = seed, .intro = false});
    player.fly(crashed);
    player.wait_for(State::over);
    player.tap("Practise");
    const int back = crashed.result.ticks - player.world().tick;
    EXPECT_GE(back, std::min(2 * sim::ticks_per_second, crashed.result.ticks)) << seed;
    EXPECT_LT(back, 4 * sim::ticks_per_second) << seed;
    EXPECT_TRUE(player.read("Practice: points do not count"));
    EXPECT_TRUE(follow_the_marks(player)) << seed;
  }
}

TEST(Practice, CanBeRepeatedAndLeavesNoRecordOrEvent) {
  Player player;
  player.play_round(2);
  const std::string saved = player.own_storage;
  player.events.clear();
  player.tap("Practise");
  const int start = player.world().tick;
  player.wait_for(State::over);
  EXPECT_FALSE(player.control("Share") || player.control("Watch"));
  player.choose();
  EXPECT_EQ(player.world().tick, start);
  ASSERT_TRUE(follow_the_marks(player));
  EXPECT_EQ(player.game.score(), 3);
  EXPECT_EQ(player.best(), 2);
  player.game.pause();
  player.game.restart();
  player.collect();
  EXPECT_EQ(player.game.state(), State::ready);
  EXPECT_EQ(player.own_storage, saved);
  EXPECT_TRUE(player.all<RoundStarted>().empty() && player.all<Scored>().empty() &&
              player.all<RoundOver>().empty() && player.all<RoundAbandoned>().empty());
}

}  // namespace
}  // namespace wingbeat::game
