// Two to four players at one screen.
#include <gtest/gtest.h>

#include "tests/support/player.hpp"

namespace wingbeat::game {
namespace {

using testing::Player;
using ui::Key;

/// Joins and flies one round in which each player presses at the ticks of their run.
void play_together(Player& player, const std::vector<replay::Run>& runs, auto press) {
  const int players = static_cast<int>(runs.size());
  if (player.game.state() == State::over) {
    player.wait(1500);
    player.tap("Play again");
  }
  for (int index = 0; player.game.state() == State::ready && index < players; ++index) press(index);
  while (player.game.state() == State::playing) {
    const int tick = player.world().tick;
    int flapping = 0;
    for (int index = 0; index < players; ++index) {
      if (tick == 0 || !std::ranges::binary_search(runs[index].flaps, tick)) continue;
      press(index);
      ++flapping;
    }
    if (flapping == 0) player.frame(4 * ui::millisecond);
  }
}

TEST(Together, EachButtonFliesItsOwnBirdTheLastWinsAndTheRecordsStayAsTheyAre) {
  static constexpr std::array keys{Key::letter_a, Key::letter_l, Key::letter_b, Key::up};
  for (const ui::Device device : {ui::Device::keyboard, ui::Device::gamepad, ui::Device::touch}) {
    Player player;
    player.set(&HostConfig::players, 4);
    const auto press = [&](int index) {
      if (device == ui::Device::touch)
        player.touch({index * 72 + 36, 100});
      else
        player.press(device == ui::Device::keyboard ? keys[index] : Key::confirm, device, index);
    };
    for (const sim::Seed seed : {7, 8}) {
      std::vector<replay::Run> runs;
      for (const int second_flap : {20, 30, 60, 40})
        runs.push_back(replay::fly({.course = {.seed = seed}, .flaps = {0, second_flap}}));
      player.events.clear();
      play_together(player, runs, press);
      const std::vector<RoundOver> results = player.all<RoundOver>();
      ASSERT_EQ(results.size(), 4);
      for (int index = 0; index < 4; ++index) {
        EXPECT_EQ(results[index].player, index + 1);
        EXPECT_EQ(results[index].run, runs[index]);
      }
    }
    EXPECT_TRUE(player.heard("Player 3 wins!"));
    const auto is_spoken = [&](const std::string& words) {
      return player.find([&](const ui::Widget& widget) { return widget.spoken() == words; }) != nullptr;
    };
    EXPECT_TRUE(is_spoken("Player 1: Wins 0") && player.heard("Player 2: Wins 0"));
    EXPECT_EQ(player.game.session().series.wins(), (std::array{0, 0, 2, 0}));
    EXPECT_EQ(player.own_storage, "");
  }
}

TEST(Together, TheRoundWaitsForEveryoneAndTwoWhoFallTogetherTie) {
  Player player;
  player.pick_card("2-4 players");
  player.choose(Key::letter_a);
  player.choose(Key::letter_a);
  player.choose();
  EXPECT_EQ(player.game.state(), State::ready);
  player.choose(Key::letter_l);
  player.wait_for(State::over);
  EXPECT_TRUE(player.heard("A tie"));
  player.wait(1500);
  player.press(Key::letter_a);
  EXPECT_EQ(player.game.state(), State::over) << "a player's own key must not skip the result";
  player.tap("Back");
  player.choose(Key::escape);
  EXPECT_TRUE(player.control("Ways to play"));
}

TEST(Together, ThePlayerWhoseKeyIsUpJoinsWithoutMovingTheFocus) {
  Player player;
  player.set(&HostConfig::players, 4);
  player.choose(Key::down);
  const ui::ControlId focused = player.game.focused();
  player.choose(Key::up);
  EXPECT_EQ(player.game.focused(), focused);
  EXPECT_TRUE(player.heard("Player 4 Ready"));
}

}  // namespace
}  // namespace wingbeat::game
