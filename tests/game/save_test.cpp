#include <fstream>
#include <sstream>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "base/random.hpp"
#include "tests/support/player.hpp"

namespace wingbeat::game {
namespace {

using testing::Player;
using testing::some_day;

std::string sample(int version) {
  std::stringstream text;
  text << std::ifstream(TEST_DIR "/../profile/saves/version-" + std::to_string(version) + ".txt",
                        std::ios::binary)
              .rdbuf();
  return text.str();
}

Save read_sound(std::string_view text) {
  Save save;
  EXPECT_EQ(read_save(text, save), SaveHealth::sound);
  return save;
}

Records random_records(std::uint64_t seed) {
  Random random(seed);
  Records records;
  for (int count = random.between(0, 60); count > 0; --count) {
    const int day = some_day + random.between(0, 1);
    records.add({.mode = static_cast<sim::Mode>(random.between(0, sim::mode_count - 1)),
                 .seed = random.between(0, 1) == 0 ? daily_seed(day) : random.between(-3, 3),
                 .speed = random.between(9, 10) * 10,
                 .flaps = {0, random.between(1, 99)},
                 .result = {random.between(0, 50), random.between(9000, 9001)}},
                day);
  }
  return records;
}

TEST(SaveFormat, Version1OpensWhole) {
  const Save save = read_sound(sample(1));
  const Board& board = save.records.board(0, 100);
  EXPECT_EQ(board.top[0].score, 41);
  EXPECT_EQ(board.top[1].score, 12);
  EXPECT_EQ(replay::verify(board.best.code).fault, replay::Fault::none);
  EXPECT_EQ(board.daily.day, some_day);
  EXPECT_EQ(board.daily.entry.seed, daily_seed(some_day));
  EXPECT_EQ(save.records.board(1, 70).top[0].seed, -5);
  EXPECT_EQ(save.records.tally, (Tally{2, 1, 0, 0, 1}));
  EXPECT_EQ(save.records.streak, (Streak{some_day, 2}));
  EXPECT_EQ(languages()[save.settings[Setting::language] - 1].tag, std::string_view("de"));
  EXPECT_EQ(write_save(save), sample(1));
}

TEST(SaveFormat, SurvivesATextEditor) {
  std::string edited = "\xEF\xBB\xBF";
  for (const char c : sample(1)) edited += c == '\n' ? " \r\n\r\n" : c == ' ' ? " \t" : std::string(1, c);
  EXPECT_EQ(read_sound(edited), read_sound(sample(1)));
}

TEST(SaveFormat, EveryCutIsNoticedAndInventsNothing) {
  const std::string text = sample(1);
  const Records full = read_sound(text).records;
  for (std::size_t length = 1; length < text.size() - 1; ++length) {
    Save save;
    ASSERT_EQ(read_save(text.substr(0, length), save), SaveHealth::damaged) << length;
    save.records.merge(full);
    ASSERT_EQ(save.records, full) << length;
  }
}

TEST(SaveFormat, IsBounded) {
  Save save;
  EXPECT_EQ(read_save(sample(1) + std::string(max_save_bytes, ' '), save), SaveHealth::damaged);
  replay::Run marathon{.result = {5000, 4'000'000}};
  for (int tick = 0; tick < 3'000'000; tick += 10 + tick % 7) marathon.flaps.push_back(tick);
  save.records.add(marathon, some_day);
  EXPECT_LT(write_save(save).size(), 1000);
  EXPECT_EQ(read_sound(write_save(save)).records.board(0, 100).top[0].score, 5000);
}

RC_GTEST_PROP(SaveFormat, RoundTrips, (std::uint64_t seed)) {
  const Save save{random_records(seed)};
  RC_ASSERT(read_sound(write_save(save)) == save);
}

RC_GTEST_PROP(Records, MergeTheSameInAnyOrderAndAnyNumberOfTimes,
              (std::uint64_t first, std::uint64_t second)) {
  Records one = random_records(first);
  Records other = random_records(second);
  one.merge(other);
  one.merge(other);
  other.merge(random_records(first));
  RC_ASSERT(one == other);
}

TEST(Profile, NothingIsWrittenUntilThereIsSomethingToKeep) {
  Player player;
  player.sync();
  EXPECT_EQ(player.own_storage, "");
}

TEST(Profile, TwoWindowsMergeRecordsCountsAndSettings) {
  Player one;
  Player two({.seed = 50, .intro = false});
  two.storage = one.storage;
  one.sync();
  two.sync();
  one.tap(Action::open_settings);
  one.tap(Action::volume);
  two.tap(Action::open_settings);
  two.tap(Action::high_contrast);
  for (Player* player : {&one, &two}) player->tap(Action::back);
  one.play_round(4);
  two.play_round(2);
  one.press();
  one.play_round(1);
  two.sync();
  two.sync();

  const Save save = read_sound(*one.storage);
  EXPECT_EQ(save.records.rounds(), 3);
  EXPECT_EQ(save.records.board(0, 100).top[2].score, 1);
  EXPECT_EQ(save.settings[Setting::volume], 100);
  EXPECT_EQ(save.settings[Setting::high_contrast], 1);
  EXPECT_EQ(two.game.best(), 4);
  EXPECT_FALSE(one.game.scene().look.high_contrast);
}

TEST(Profile, ARoundEndedDuringAWriteIsCountedOnce) {
  Profile profile;
  profile.record(testing::run_to(0), some_day);
  const std::string stored = profile.sync("").text;
  profile.record(testing::run_to(0), some_day);
  profile.confirm_saved();
  EXPECT_EQ(read_sound(profile.sync(stored).text).records.rounds(), 2);
}

TEST(Profile, ADamagedSaveIsSetAsideItsGoodLinesKeptAndThePlayerTold) {
  Player player;
  const std::string damaged = player.own_storage = sample(1).insert(16, "\x01garbage\n");
  player.sync();
  EXPECT_EQ(player.set_aside, damaged);
  EXPECT_EQ(player.own_storage, sample(1));
  EXPECT_TRUE(player.read("Dein Spielstand war beschädigt und wurde beiseitegelegt."));
}

TEST(Profile, ANewerSaveIsLeftUntouched) {
  for (const char* newer : {"wingbeat-save 2\n{}", "wingbeat-save 1\nscore 1 1 1 100 canyons\nend\n"}) {
    Player player;
    player.own_storage = newer;
    player.sync();
    player.collect();
    player.play_round(1);
    EXPECT_EQ(player.own_storage, newer);
    EXPECT_EQ(player.set_aside, "");
    EXPECT_EQ(player.game.best(), 1);
    EXPECT_EQ(std::ranges::count(player.said, languages()[0].newer_save), 1);
  }
}

TEST(Profile, AFullDiskCostsOnlyTheSavingWithOneNotice) {
  Player player;
  player.writable = false;
  for (const int score : {3, 1}) {
    player.play_round(score);
    player.press();
  }
  EXPECT_EQ(player.game.best(), 3);
  EXPECT_EQ(std::ranges::count(player.said, languages()[0].cannot_save), 1);
  player.writable = true;
  player.sync();
  EXPECT_EQ(read_sound(player.own_storage).records.rounds(), 2);
}

}  // namespace
}  // namespace wingbeat::game
