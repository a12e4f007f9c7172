// Who wins when several birds finish with equal points.
#include <gtest/gtest.h>

#include "tests/support/made_courses.hpp"
#include "tests/support/player.hpp"

namespace wingbeat::game {
namespace {

/// A flight through a flip and one wide gate, with a flap every so many ticks.
replay::Run steady_run(int interval) {
  replay::Run run{.course = sim::make_course(
                      0, {{{0, 200, 0, 400, sim::Layout::pair}}, {}, {{sim::ZoneKind::flip, 0, 280}}})};
  for (int tick = 0; tick < 400; tick += interval) run.flaps.push_back(tick);
  return replay::fly(run);
}

TEST(Finish, InAFlockFewerFlapsTakeTheBetterPlace) {
  ASSERT_EQ(steady_run(70).result, steady_run(90).result);
  testing::Player player;
  player.game.race(replay::encode(steady_run(70)) + "\n" + replay::encode(steady_run(90)));
  player.choose();
  player.fly(steady_run(75));
  ASSERT_TRUE(player.world().finished);
  player.wait_for(State::over);
  EXPECT_EQ(player.game.round().flock().place_of(player.game.round().run()), 2);
  EXPECT_TRUE(player.heard("Place 2 of 3"));
}

TEST(Finish, AmongSeveralPlayersFewerFlapsWin) {
  const auto winner = [](int first_interval, int second_interval) {
    present::Round round({.course = steady_run(75).course}, 2);
    for (round.start(); round.in_flight(); round.step()) {
      if (round.world().tick % first_interval == 0) round.flap(0);
      if (round.world().tick % second_interval == 0) round.flap(1);
    }
    EXPECT_TRUE(round.birds()[0].world().finished && round.birds()[1].world().finished);
    return round.winner();
  };
  EXPECT_EQ(winner(70, 90), 1);
  EXPECT_EQ(winner(90, 70), 0);
  EXPECT_EQ(winner(75, 76), std::nullopt);
}

}  // namespace
}  // namespace wingbeat::game
