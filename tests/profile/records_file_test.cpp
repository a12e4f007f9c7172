// The records file between devices.
#include <algorithm>
#include <array>

#include "tests/profile/windows.hpp"

namespace wingbeat::profile {
namespace {

LoadResult send(Window& from, Window& to) {
  const std::string file = from.records_file();
  from.save();
  const LoadResult result = to.load_records_file(file, today);
  to.save();
  return result;
}

TEST(RecordsFile, BringsRecordsAndCoursesButNoSettings) {
  std::string phone_storage;
  std::string laptop_storage;
  Window phone(1, phone_storage);
  Window laptop(2, laptop_storage);
  phone.choose(Setting::volume, 20);
  phone.record({run_on({0, 5}, 12), today});
  phone.record({run_on(numbered_course(1), 4, sim::Cause::finish), today, false, "gates"});
  phone.add(numbered_course(2));
  phone.save();
  EXPECT_EQ(send(phone, laptop), LoadResult::merged);
  EXPECT_EQ(send(phone, laptop), LoadResult::nothing_new);
  EXPECT_EQ(send(laptop, phone), LoadResult::nothing_new);
  EXPECT_EQ(laptop.load_records_file(phone_storage, today), LoadResult::nothing_new);
  laptop.save();

  const Window next(3, laptop_storage);
  EXPECT_EQ(next.settings(), Settings{});
  EXPECT_EQ(next.records().medal_counts(usual), (MedalCounts{0, 1, 0, 0, 0}));
  EXPECT_EQ(next.records().table(usual).top[0].score, 12);
  EXPECT_EQ(next.records().stars("gates").full_speed, 3);
  EXPECT_EQ(next.numbers(), Numbers{2});
}

TEST(RecordsFile, CarriesTheMedalOfARoundThatWasPausedAndLeft) {
  std::string phone_storage;
  std::string laptop_storage;
  Window closed(1, phone_storage);
  closed.record_so_far({run_on({0, 5}, 21), today});
  closed.save();
  Window phone(2, phone_storage);
  Window laptop(3, laptop_storage);
  send(phone, laptop);
  EXPECT_EQ(laptop.records().medal_counts(usual), (MedalCounts{0, 0, 1, 0, 0}));
}

TEST(RecordsFile, ThatWasSavedDuringAPauseAddsNothingToTheFinishedRound) {
  std::string storage;
  Window window(1, storage);
  window.record_so_far({run_on({0, 5}, 5), today});
  window.save();
  const std::string file = Window(2, storage).records_file();
  window.record({run_on({0, 5}, 18), today});
  EXPECT_EQ(window.load_records_file(file, today), LoadResult::nothing_new);
  EXPECT_EQ(window.records().table(usual).top[1].score, 0);
  EXPECT_EQ(window.records().medal_counts(usual), (MedalCounts{0, 1, 0, 0, 0}));
}

TEST(RecordsFile, RestoresABrowserThatForgetsEverythingEachWeek) {
  std::string file;
  for (int week = 1; week <= 100; ++week) {
    std::string storage;
    Window window(week, storage);
    window.record({run_on({0, week}, 1), today});
    window.load_records_file(file, today);
    ASSERT_EQ(window.records().rounds(), week);
    file = window.records_file();
  }
}

TEST(RecordsFile, ASaveOfAnOlderVersionAddsOnlyTheRoundsThatCannotBeHereAlready) {
  const std::string scoreless = "wingbeat-save 2\nrounds 7 2 0 0 0 100 classic 1\nend\n";
  std::string upgraded = scoreless;
  std::string empty;
  for (std::string* storage : {&upgraded, &empty}) {
    Window window(1, *storage);
    for (int again = 1; again <= 3; ++again) {
      window.load_records_file(scoreless, today);
      window.record({run_on({0, 5}, 1), today});
      window.save();
      EXPECT_EQ(Window(2, *storage).records().rounds(), 9 + again);
    }
  }
}

/// A save with so many rounds, and with a round of each score from `worst` to `best`.
std::string old_save(int version, int rounds, int worst, int best) {
  std::string text = "wingbeat-save " + std::to_string(version) + (version == 3 ? "\ndevice 9\n" : "\n");
  text += "rounds " + std::to_string(rounds) + " 0 0 0 0";
  text += version == 1 ? "\n" : version == 2 ? " 100 classic 1\n" : " 100 classic 1 0\n";
  for (int score = best; score >= worst; --score)
    text += "score " + std::to_string(score) + " 2000 5 100 classic" + (version == 1 ? "\n" : " 1\n");
  return text + "end\n";
}

TEST(RecordsFile, CopiesOfOneOldSaveCountOnceInAnyOrderAndAfterTheirScoresHaveLeftTheTopTen) {
  for (const int last_version : {2, 3}) {
    std::array copies{old_save(1, 3, 1, 2), old_save(2, 5, 1, 4), old_save(2, 6, 1, 4),
                      old_save(last_version, 9, 1, 7)};
    std::ranges::sort(copies);
    do {
      // The first is the device's own save, and the others are loaded, each in a new window.
      std::string storage = copies[0];
      Window first(1, storage);
      for (int round = 0; round < 10; ++round) first.record({run_on({0, round}, 8), today});
      first.save();
      for (int id = 2; const std::string& copy : copies) {
        Window window(++id, storage);
        window.load_records_file(copy, today);
        window.save();
      }
      first.save();
      ASSERT_EQ(Window(2, storage).records().rounds(), 9 + 10) << copies[0] << copies[1] << copies[2];
    } while (std::ranges::next_permutation(copies).found);
  }
}

TEST(RecordsFile, TwoDevicesThatBeganWithAnOlderVersionAddUp) {
  std::string one_storage = old_save(2, 7, 4, 6);
  std::string two_storage = old_save(1, 5, 1, 3);
  Window one(1, one_storage);
  Window two(2, two_storage);
  send(one, two);
  send(two, one);
  EXPECT_EQ(Window(3, one_storage).records().rounds(), 12);
  EXPECT_EQ(Window(4, two_storage).records().rounds(), 12);
}

TEST(RecordsFile, BothVersionsOfAnEditedCourseAreThereAfterwards) {
  std::string phone_storage;
  std::string laptop_storage;
  Window phone(1, phone_storage);
  Window laptop(2, laptop_storage);
  SavedCourse saved = phone.add(numbered_course(1));
  const std::string backup = phone.records_file();
  send(phone, laptop);
  phone.library().edit(saved, numbered_course(2), today);
  send(phone, laptop);
  EXPECT_EQ(Window(3, laptop_storage).numbers(), (Numbers{1, 2}));
  EXPECT_EQ(phone.load_records_file(backup, today), LoadResult::merged);
  phone.save();
  EXPECT_EQ(Window(4, phone_storage).numbers(), (Numbers{1, 2}));
}

TEST(RecordsFile, IsFoundInAMessageInUtf16AndBesideAnother) {
  const std::string one = "wingbeat-save 3\ndevice 5\nrounds 2 0 0 0 0 100 classic 1 0\nend\n";
  const std::string two = "wingbeat-save 3\r\ndevice 6\r\nrounds 3 0 0 0 0 100 classic 1 0\r\nend";
  std::string utf16 = "\xFF\xFE";
  for (const char c : one + two) utf16.append({c, '\0'});
  const std::string letter = "Here you are:\n\n" + one + two + "\nLove, Mum";
  const std::string joined = one + "\xEF\xBB\xBF" + two;
  for (const std::string& text : {letter, joined, utf16}) {
    Profile profile(1);
    EXPECT_EQ(profile.load_records_file(text, today), LoadResult::merged);
    EXPECT_EQ(profile.records().rounds(), 5);
  }
}

TEST(RecordsFile, SaysWhatIsWrongAndKeepsWhatItCan) {
  std::string storage;
  Window window(1, storage);
  const std::string score = "wingbeat-save 3\nscore 12 2000 5 100 classic 1\n";
  EXPECT_EQ(window.load_records_file("", today), LoadResult::not_records);
  EXPECT_EQ(window.load_records_file("\x89PNG\r\n", today), LoadResult::not_records);
  EXPECT_EQ(window.load_records_file("wingbeat-save 99\n", today), LoadResult::newer_version);
  EXPECT_EQ(window.load_records_file(score + "score 1 1 1 100 canyons 1\nend", today),
            LoadResult::newer_version);
  EXPECT_EQ(window.load_records_file(score + std::string(max_save_bytes, ' '), today), LoadResult::too_large);
  EXPECT_EQ(window.records(), Records{});
  EXPECT_EQ(window.load_records_file(score + "sco", today), LoadResult::partly_merged);
  EXPECT_EQ(window.records().table(usual).top[0].score, 12);
}

}  // namespace
}  // namespace wingbeat::profile
