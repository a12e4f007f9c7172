#include <gtest/gtest.h>

#include "sim/seeds.hpp"
#include "tests/support/player.hpp"

namespace wingbeat::game {
namespace {

using testing::Player;
using testing::run_to;

TEST(Sharing, NobodyIsOfferedAShareOfNothing) {
  Player player;
  player.play_round(0);
  EXPECT_FALSE(player.control("Share"));
  player.tap("Watch");
  EXPECT_FALSE(player.control("Share"));
}

TEST(Sharing, EveryKeptRunCanBeSharedFromRecordsAndFromItsReplayInALaterWindow) {
  std::string storage;
  const sim::Seed daily = sim::daily_seed(testing::some_day);
  {
    Player player(testing::usual_config(), &storage);
    player.play_round(4);
    player.choose();
    player.pick_card("Daily course");
    player.play_round(2);
    player.choose();
    player.play_round(1);
  }
  Player player(testing::usual_config(1), &storage);
  player.set(&HostConfig::share_url, "https://example.org/play");
  player.tap("Records");
  for (const replay::Run& run : {run_to(4), run_to(2, daily), run_to(1, daily)}) {
    player.tap("Share");
    player.tap("Watch");
    player.tap("Share");
    player.tap("Back");
    for (const Share& share : player.all<Share>())
      EXPECT_EQ(share.link, "https://example.org/play#replay=" + replay::encode(run));
    EXPECT_EQ(player.all<Share>().size(), 2);
    player.events.clear();
    player.tap("Replay");
  }
}

TEST(Sharing, ADailyRunKeepsTheNumberOfTriesThatItTook) {
  Player earlier;
  earlier.pick_card("Daily course");
  for (const int score : {1, 3, 0, 1}) {
    earlier.play_round(score);
    earlier.choose();
  }
  Player player(testing::usual_config(1), earlier.storage);
  player.tap("Records");
  for (const char* tries : {"In 2 tries", "In 2 tries", "In 4 tries"}) {
    player.tap("Share");
    EXPECT_TRUE(player.all<Share>().back().sentence.ends_with(tries)) << player.read("Replay").value_or("");
    player.tap("Replay");
  }
}

TEST(Sharing, CopyingStaysWithinReachBehindAShareSheet) {
  HostConfig config = testing::usual_config();
  config.has_share_sheet = true;
  Player player(config);
  player.play_round(1);
  player.tap("Share");
  player.tap("Copy");
  ASSERT_EQ(player.all<Share>().size(), 2);
  EXPECT_TRUE(player.all<Share>()[0].by_sheet);
  EXPECT_FALSE(player.all<Share>()[1].by_sheet);
  EXPECT_FALSE(player.all<Share>()[0].with_picture);
  player.tap("Send a picture");
  EXPECT_TRUE(player.all<Share>().back().with_picture);
}

}  // namespace
}  // namespace wingbeat::game
