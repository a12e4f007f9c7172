// The records file between devices.
#include <array>
#include <vector>

#include "sim/seeds.hpp"
#include "tests/profile/windows.hpp"

namespace wingbeat::profile {
namespace {

using Numbers = std::multiset<int>;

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

TEST(RecordsFile, EveryRoundCountsOnceHoweverOldAndNewFilesTravel) {
  for (int seed = 0; seed < 40; ++seed) {
    Random random(seed);
    std::array<std::string, 3> storages;
    std::vector<std::string> files;
    int rounds = 0;
    int best = 0;
    for (int step = 1; step <= 60; ++step) {
      Window window(step, storages[random.between(0, 2)]);
      if (random.between(0, 1) == 0) {
        const int score = random.between(0, 45);
        window.record({run_on({0, sim::daily_seed(some_day)}, score), today});
        best = std::max(best, score);
        ++rounds;
      }
      if (random.between(0, 1) == 0) files.push_back(window.records_file());
      if (!files.empty()) window.load_records_file(files[random.next() % files.size()], today);
      window.save();
    }
    std::vector<Window> devices{{101, storages[0]}, {102, storages[1]}, {103, storages[2]}};
    for (int turn = 0; turn < 5; ++turn) send(devices[turn % 3], devices[(turn + 1) % 3]);
    for (const Window& device : devices) {
      ASSERT_EQ(device.records().rounds(), rounds) << seed;
      ASSERT_EQ(device.records().daily_tries(some_day, 0), rounds) << seed;
      ASSERT_EQ(device.records().total_counts(), devices[0].records().total_counts()) << seed;
      ASSERT_EQ(device.records().table(usual), devices[0].records().table(usual)) << seed;
      ASSERT_EQ(device.records().table(usual).top[0].score, best) << seed;
    }
  }
}

TEST(RecordsFile, RestoresABrowserThatForgetsEverythingEachWeek) {
  std::string file;
  for (int week = 1; week <= 270; ++week) {
    std::string storage;
    Window window(week, storage);
    window.record({run_on({0, week}, 1), today});
    window.load_records_file(file, today);
    ASSERT_EQ(window.records().rounds(), std::min<int>(week, Records::most_devices + 1));
    file = window.records_file();
  }
}

TEST(RecordsFile, ASaveOfAnOlderVersionAddsOnlyTheRoundsThatCannotBeHereAlready) {
  const std::string old_save = "wingbeat-save 2\nrounds 7 2 0 0 0 100 classic 1\nend\n";
  std::string upgraded = old_save;
  std::string empty;
  for (std::string* storage : {&upgraded, &empty}) {
    Window window(1, *storage);
    for (int again = 1; again <= 3; ++again) {
      window.load_records_file(old_save, today);
      window.record({run_on({0, 5}, 1), today});
      window.save();
      EXPECT_EQ(Window(2, *storage).records().rounds(), 9 + again);
    }
  }
}

TEST(RecordsFile, TwoDevicesThatBeganWithAnOlderVersionAddUp) {
  std::string one_storage = "wingbeat-save 2\nrounds 7 0 0 0 0 100 classic 1\nend\n";
  std::string two_storage = "wingbeat-save 1\nrounds 5 0 0 0 0\nend\n";
  Window one(1, one_storage);
  Window two(2, two_storage);
  send(one, two);
  send(two, one);
  EXPECT_EQ(Window(3, one_storage).records().rounds(), 12);
  EXPECT_EQ(Window(4, two_storage).records().rounds(), 12);
}

TEST(RecordsFile, CarriesEditsButNeverCostsACourse) {
  std::string phone_storage;
  std::string laptop_storage;
  Window phone(1, phone_storage);
  Window laptop(2, laptop_storage);
  phone.add(numbered_course(1));
  const std::string old_file = phone.records_file();
  send(phone, laptop);
  SavedCourse edited = laptop.courses().at(0);
  laptop.update_course(edited, numbered_course(2), today);
  send(laptop, phone);
  EXPECT_EQ(phone.load_records_file(old_file, today), LoadResult::nothing_new);
  EXPECT_EQ(phone.numbers(), Numbers{2});

  phone.remove_course(phone.courses().at(0), today);
  send(phone, laptop);
  EXPECT_EQ(laptop.numbers(), Numbers{2});
  EXPECT_EQ(send(laptop, phone), LoadResult::merged);
  EXPECT_EQ(send(laptop, phone), LoadResult::nothing_new);
  send(phone, laptop);
  EXPECT_EQ(Window(3, phone_storage).numbers(), Numbers{2});
  EXPECT_EQ(Window(4, laptop_storage).numbers(), Numbers{2});
}

/// Devices add, edit and remove courses, and swap files.
TEST(RecordsFile, LoadingDropsOnlyVersionsThatWereEditedAndASecondTimeChangesNothing) {
  for (int seed = 0; seed < 100; ++seed) {
    Random random(seed);
    std::array<std::string, 2> storages;
    std::vector<Window> devices{{1, storages[0]}, {2, storages[1]}};
    std::set<int> edited;
    for (int number = 0; number < 40; ++number) {
      const int side = random.between(0, 1);
      Window& device = devices[side];
      const std::vector<SavedCourse> courses = device.courses();
      const int step = courses.empty() ? 0 : random.between(0, 5);
      if (step == 0) device.add(numbered_course(number));
      SavedCourse saved = step == 0 ? SavedCourse{} : courses[random.next() % courses.size()];
      if (step == 1) device.remove_course(saved, today);
      if (step == 2 || step == 3) {
        edited.insert(saved.course.made->dragonflies()[0].x);
        device.update_course(saved, numbered_course(number), today);
      }
      if (step < 4) continue;
      Numbers both = device.numbers();
      both.merge(devices[1 - side].numbers());
      send(devices[1 - side], device);
      for (const int version : both) {
        const std::size_t copies = device.numbers().count(version);
        ASSERT_TRUE(copies == 1 || (copies == 0 && edited.contains(version))) << seed << ": " << copies;
      }
      ASSERT_EQ(send(devices[1 - side], device), LoadResult::nothing_new) << seed;
    }
  }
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
