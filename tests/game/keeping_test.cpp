// No round is lost, and the records tell the truth.
#include <gtest/gtest.h>

#include "sim/seeds.hpp"
#include "tests/support/player.hpp"

namespace wingbeat::game {
namespace {

using testing::date_on;
using testing::Player;
using testing::run_to;
using testing::some_day;
using testing::usual_config;

profile::Records seen_by_next_window(std::string storage) {
  return Player(usual_config(999), &storage).game.session().profile.records();
}

const profile::ScoreTable& usual_table(const profile::Records& records) { return records.table({1, 0, 100}); }

TEST(Keeping, APausedRoundCountsThoughTheGameIsNeverCalledAgain) {
  Player player;
  player.fly(run_to(20), 2400);
  player.game.pause();
  player.collect();
  const profile::Records records = seen_by_next_window(player.own_storage);
  EXPECT_EQ(records.rounds(), 1);
  EXPECT_GE(usual_table(records).top[0].score, player.game.score());
  EXPECT_EQ(records.highest_medal(), 1);
  EXPECT_EQ(replay::verify(usual_table(records).best.code).fault, replay::Fault::none);
}

TEST(Keeping, ARoundThatGoesOnAfterPausesCountsOnceAlsoForAWindowThatSawThem) {
  Player player;
  Player onlooker(usual_config(1), player.storage);
  for (const int tick : {700, 1000}) {
    player.fly(run_to(12), tick);
    player.game.pause();
    player.collect();
    onlooker.sync();
    EXPECT_EQ(onlooker.game.session().profile.records().rounds(), 1);
    player.game.resume();
  }
  player.play_round(12);
  onlooker.sync();
  for (const profile::Records& records :
       {onlooker.game.session().profile.records(), seen_by_next_window(*player.storage)}) {
    EXPECT_EQ(records.rounds(), 1);
    EXPECT_EQ(usual_table(records).top[0].score, 12);
    EXPECT_EQ(usual_table(records).top[1].score, 0);
  }
}

TEST(Keeping, AnyNumberOfDroppedWindowsCountOnceEachInABoundedSave) {
  std::string storage;
  for (int window = 1; window <= 40; ++window) {
    Player player(usual_config(window), &storage);
    player.press();
    player.game.pause();
    player.collect();
    ASSERT_EQ(seen_by_next_window(storage).rounds(), window);
  }
  EXPECT_LT(std::ranges::count(storage, '\n'), 25);
}

TEST(Keeping, APauseTakesNothingFromTheNewsOfABestAndAPlumage) {
  Player player;
  const replay::Run run = run_to(10);
  player.fly(run, run.result.ticks - 5);
  player.game.pause();
  player.collect();
  ASSERT_EQ(seen_by_next_window(player.own_storage).highest_medal(), 1);
  player.game.resume();
  player.wait_for(State::over);
  EXPECT_EQ(player.read("New best!"), "10");
  EXPECT_TRUE(player.read("Wear Bronze plumage"));
}

TEST(Keeping, AWindowWhoseWriteWasOverwrittenPutsItsRoundBack) {
  Player one(usual_config(1));
  Player two(usual_config(2));
  for (Player* player : {&one, &two}) {
    player->press();
    player->game.pause();
    player->collect();
  }
  one.storage = two.storage;
  one.sync();
  EXPECT_EQ(seen_by_next_window(*two.storage).rounds(), 2);
}

TEST(Keeping, RestartRecordsTheRoundSaysSoAndAnnouncesItsMedal) {
  Player player;
  player.fly(run_to(20), 2400);
  const int score = player.game.score();
  player.press(ui::Key::restart);
  EXPECT_EQ(player.game.state(), State::ready);
  EXPECT_EQ(player.game.course().seed, 8);
  ASSERT_EQ(player.all<RoundAbandoned>().size(), 1);
  EXPECT_EQ(replay::verify(replay::encode(player.all<RoundAbandoned>()[0].run)).fault, replay::Fault::none);
  EXPECT_TRUE(player.all<RoundOver>().empty());
  EXPECT_GE(player.best(), score);
  EXPECT_TRUE(player.read("Bronze medal!") && player.heard("Bronze medal!"));
  EXPECT_EQ(seen_by_next_window(player.own_storage).rounds(), 1);
}

TEST(Keeping, AHostThatRestartsJustAfterTheCrashStillHearsOfTheRoundOnce) {
  Player player;
  player.fly(run_to(1));
  player.game.restart();
  player.wait(1000);
  EXPECT_EQ(player.all<RoundOver>().size(), 1);
  EXPECT_TRUE(player.all<RoundAbandoned>().empty());
}

TEST(Records, ASlowedRoundShowsOnlyAtItsOwnSpeed) {
  std::string storage = "wingbeat-save 1\nspeed 50\nend\n";
  Player player(usual_config(), &storage);
  player.play_round(12);
  player.tap("Same course");
  EXPECT_EQ(player.read("Score to beat"), "12 (50%)");
  player.tap("Settings");
  for (int step = 0; step < 5; ++step) player.tap("Game speed");
  player.tap("Back");
  EXPECT_EQ(player.read("Best"), "0");
  EXPECT_FALSE(player.read("Score to beat"));
  player.tap("Records");
  EXPECT_EQ(player.read("Bronze"), "0");
  player.tap("Game speed");
  EXPECT_EQ(player.read("Game speed"), "50%");
  EXPECT_EQ(player.read("Bronze"), "1");
}

TEST(Records, BrowsingChangesNoSetting) {
  Player player;
  player.tap("Records");
  player.tap("Mode");
  player.tap("Game speed");
  EXPECT_EQ(player.read("Mode"), "Chimneys");
  player.tap("Back");
  EXPECT_EQ(player.game.course().mode, 0);
  EXPECT_EQ(player.own_storage, "");
}

TEST(Records, ANewPlumageIsShownAndCanBeWornAtOnce) {
  Player player;
  player.play_round(20);
  EXPECT_TRUE(player.read("Wear Silver plumage"));
  EXPECT_EQ(player.scene().look.previewed_plumage, 2);
  player.tap("Wear Silver plumage");
  EXPECT_EQ(player.game.state(), State::over);
  EXPECT_EQ(Player(usual_config(1), player.storage).scene().look.plumage, 2);
}

/// Flies the daily course in a new window and returns the streak that Game Over shows.
std::string streak_after_daily(std::string& storage, Date date, int score = 1) {
  Player player({.intro = false, .entropy = storage.size(), .date = date}, &storage);
  player.game.request_course(DailyCourse{});
  EXPECT_EQ(player.game.course().seed, sim::daily_seed(date.course_day()));
  player.play_round(score);
  EXPECT_EQ(player.game.session().scorekeeper.table_of(player.game.round().run()).daily.day,
            date.course_day());
  return player.read("Daily streak").value_or("none");
}

TEST(Daily, IsTheSameForEveryoneAndKeepsAStreak) {
  EXPECT_EQ(sim::daily_seed(some_day), 809084661) << "players on all versions must share the course";
  std::string storage;
  for (const auto& [day, streak] : {std::pair{0, "1"}, {1, "2"}, {1, "2"}, {2, "3"}, {4, "1"}})
    EXPECT_EQ(streak_after_daily(storage, date_on(some_day + day)), streak);

  Player player;
  player.pick_card("Daily course");
  player.pick_card("Classic");
  EXPECT_EQ(player.game.course().seed, 7);
}

TEST(Daily, TheStreakFollowsThePlayersOwnDaysAndTheScreenSaysWhenTheNextCourseComes) {
  constexpr int los_angeles = -8;
  std::string storage;
  EXPECT_EQ(streak_after_daily(storage, date_on(some_day, 15, los_angeles)), "1");
  EXPECT_EQ(streak_after_daily(storage, date_on(some_day + 1, 17, los_angeles)), "2");
  EXPECT_EQ(streak_after_daily(storage, date_on(some_day + 2, 9, los_angeles)), "3");

  Player player({.intro = false, .date = date_on(some_day, 15, los_angeles)});
  player.game.request_course(DailyCourse{});
  EXPECT_EQ(player.read("New daily at"), "16:00");
  player.set(&HostConfig::date, date_on(some_day, 16, los_angeles));
  EXPECT_EQ(player.game.course().seed, sim::daily_seed(some_day + 1));
}

TEST(Daily, AClockThatWasOnceAYearAheadFreezesNothing) {
  std::string storage;
  EXPECT_EQ(streak_after_daily(storage, date_on(some_day)), "1");
  EXPECT_EQ(streak_after_daily(storage, date_on(some_day + 365), 5), "1");
  EXPECT_EQ(streak_after_daily(storage, date_on(some_day + 1)), "2");
  EXPECT_EQ(streak_after_daily(storage, date_on(some_day + 2)), "3");
}

TEST(Saving, TwoWindowsMergeRecordsCountsAndSettings) {
  Player one;
  Player two({.first_seed = 50, .intro = false, .entropy = 1}, one.storage);
  one.tap("Settings");
  one.tap("Volume");
  two.tap("Settings");
  two.tap("High contrast");
  for (Player* player : {&one, &two}) player->tap("Back");
  one.play_round(4);
  two.play_round(2);
  one.choose();
  one.play_round(1);
  two.sync();
  two.sync();

  const Player next(usual_config(2), one.storage);
  EXPECT_EQ(next.game.session().profile.records().rounds(), 3);
  EXPECT_EQ(next.game.session().scorekeeper.table_of(next.game.round().run()).top[2].score, 1);
  EXPECT_EQ(next.game.preferences().volume(), 100);
  EXPECT_TRUE(next.scene().look.high_contrast);
  EXPECT_EQ(two.best(), 4);
  EXPECT_FALSE(one.scene().look.high_contrast);
}

TEST(Saving, ADamagedSaveIsSetAsideItsGoodLinesKeptAndThePlayerTold) {
  const std::string damaged = "wingbeat-save 1\n\x01garbage\nlanguage de\nscore 12 2000 5 100 classic\nend\n";
  std::string storage = damaged;
  const Player player(usual_config(), &storage);
  EXPECT_EQ(player.back_up, damaged);
  EXPECT_TRUE(player.read("Dein Spielstand war beschädigt und wurde beiseitegelegt."));
  const Player next(usual_config(1), &storage);
  EXPECT_EQ(next.back_up, "");
  EXPECT_EQ(next.best(), 12);
}

TEST(Saving, ANewerSaveIsLeftUntouched) {
  for (const char* newer : {"wingbeat-save 99\n{}", "wingbeat-save 1\nscore 1 1 1 100 canyons\nend\n",
                            "wingbeat-save 2\nscore 1 1 1 100 classic 9\nend\n"}) {
    std::string storage = newer;
    Player player(usual_config(), &storage);
    player.play_round(1);
    EXPECT_EQ(storage, newer);
    EXPECT_EQ(player.back_up, "");
    EXPECT_EQ(player.best(), 1);
    EXPECT_EQ(std::ranges::count(player.said, "Your save is from a newer version. Nothing will be saved."),
              1);
  }
}

TEST(Saving, AFullDiskCostsOnlyTheSavingWithOneNotice) {
  Player player;
  player.writable = false;
  for (const int score : {3, 1}) {
    player.play_round(score);
    player.choose();
  }
  EXPECT_EQ(player.best(), 3);
  EXPECT_EQ(std::ranges::count(player.said, "Cannot save. Records last until you leave."), 1);
  player.writable = true;
  player.sync();
  EXPECT_EQ(seen_by_next_window(player.own_storage).rounds(), 2);
}

}  // namespace
}  // namespace wingbeat::game
