// The Records screen's file, and what it offers to share.
#include <gtest/gtest.h>

#include "tests/support/player.hpp"

namespace wingbeat::game {
namespace {

using testing::Player;
using testing::usual_config;

std::string notice_of(const Player& player) { return player.game.widgets().back().label; }

/// The file of a player who has flown one round.
std::string file_with_score(int score) {
  Player earlier(usual_config(1));
  earlier.play_round(score);
  Player player(usual_config(2), earlier.storage);
  player.tap("Records");
  player.tap("Save to a file");
  return player.all<RecordsFileReady>().at(0).text;
}

TEST(RecordsFile, LoadingShowsItsRecordsAtOnceSavesThemAndCountsThemOnce) {
  const std::string file = file_with_score(12);
  Player player;
  player.tap("Records");
  player.tap("Load from a file");
  EXPECT_EQ(player.all<RecordsFileWanted>().size(), 1);
  for (const char* notice :
       {"The records in the file have been added to yours.", "You already have everything in that file."}) {
    player.game.load_records(file);
    player.collect();
    EXPECT_EQ(notice_of(player), notice);
    EXPECT_EQ(player.read("1."), "12");
    EXPECT_EQ(player.read("Rounds played"), "1");
  }
  EXPECT_EQ(Player(usual_config(3), player.storage).best(), 12);
}

TEST(RecordsFile, ADroppedOneIsLoadedAndNotRacedAgainst) {
  Player player;
  player.press();
  player.game.open(file_with_score(3));
  EXPECT_FALSE(player.game.racing());
  EXPECT_EQ(player.game.state(), State::paused);
  EXPECT_EQ(notice_of(player), "The records in the file have been added to yours.");
  EXPECT_EQ(player.best(), 3);
}

TEST(RecordsFile, AWrongOneIsNamedAndLeavesTheSaveAlone) {
  const std::string header = "wingbeat-save 3\n";
  for (const auto& [file, words] :
       {std::pair<std::string, const char*>{"Dear diary", "not a Wingbeat records file"},
        {"wingbeat-save 99\n", "newer version"},
        {header + "score 1", "damaged"},
        {header + std::string(profile::max_save_bytes, 'x'), "too large"}}) {
    Player player;
    player.game.load_records(file);
    player.collect();
    EXPECT_TRUE(player.heard(words)) << words;
    EXPECT_EQ(player.own_storage, "");
  }
}

TEST(Records, ARunWithoutAPointCanBeWatchedButNotShared) {
  for (const int score : {0, 1}) {
    Player earlier;
    earlier.play_round(score);
    Player player(usual_config(1), earlier.storage);
    player.tap("Records");
    EXPECT_NE(player.control("Watch"), nullptr);
    EXPECT_EQ(player.control("Share") != nullptr, score > 0);
  }
}

}  // namespace
}  // namespace wingbeat::game
