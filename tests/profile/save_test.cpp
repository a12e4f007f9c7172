#include <fstream>
#include <sstream>

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "profile/migrations.hpp"
#include "profile/profile.hpp"
#include "replay/code.hpp"
#include "replay/flight.hpp"
#include "sim/seeds.hpp"
#include "tests/profile/windows.hpp"
#include "text/language.hpp"

namespace wingbeat::profile {
namespace {

std::string sample(int version) {
  std::stringstream text;
  text << std::ifstream(TEST_DIR "/saves/version-" + std::to_string(version) + ".txt", std::ios::binary)
              .rdbuf();
  return text.str();
}

Save read_sound(std::string_view text) {
  Save save;
  EXPECT_EQ(read_save(text, save), SaveHealth::ok);
  return save;
}

Records random_records(std::uint64_t seed) {
  Random random(seed);
  Profile profile(random.between(0, 2));
  for (int count = random.between(0, 60); count > 0; --count) {
    const int day = some_day + random.between(0, 1);
    const replay::Run run{
        .course = {static_cast<sim::Mode>(random.between(0, sim::mode_count - 1)),
                   random.between(0, 1) == 0 ? sim::daily_seed(day) : random.between(-3, 3)},
        .speed = random.between(9, 10) * 10,
        .flaps = {0, random.between(1, 99)},
        .result = {random.between(0, 50), random.between(9000, 9001)}};
    profile.record({run, {std::int64_t{day} * minutes_per_day}, random.between(0, 1) == 0});
    const replay::Run made = run_on(numbered_course(random.between(0, 9)), random.between(0, 4),
                                    static_cast<sim::Cause>(random.between(2, 3)), run.speed);
    profile.record({made, today, false, random.between(0, 1) == 0 ? "" : "stairs"});
    if (count % 9 == 0) profile.record_sent(made, today);
  }
  return profile.records();
}

TEST(SaveFormat, EveryVersionOpensWhole) {
  for (int version = 1; version <= save_version; ++version) {
    const Save save = read_sound(sample(version));
    const ScoreTable& table = save.records.table(usual);
    EXPECT_EQ(table.top[0].score, 41);
    EXPECT_EQ(table.top[1].score, 12);
    EXPECT_EQ(table.top[2].score, 3);
    EXPECT_EQ(replay::verify(table.best.code).fault, replay::Fault::none);
    EXPECT_EQ(table.daily.day, some_day);
    EXPECT_EQ(table.daily.entry.seed, sim::daily_seed(some_day));
    const int paused = version == 2 || version == 3 ? 1 : 0;
    EXPECT_EQ(save.records.medal_counts(usual), (MedalCounts{1 + paused, 1, 0, 0, 1}));
    EXPECT_EQ(save.records.table({1, 1, 70}).top[0].seed, -5);
    EXPECT_EQ(save.records.rounds(), 4 + paused);
    EXPECT_EQ(save.records.streaks.days_on(some_day), 2);
    EXPECT_EQ(text::languages()[save.settings[Setting::language] - 1].tag(), "de");
    for (const auto& [setting, value] : {std::pair{Setting::mode, 1},
                                         {Setting::volume, 60},
                                         {Setting::speed, 70},
                                         {Setting::plumage, 4},
                                         {Setting::reduced_motion, 0},
                                         {Setting::high_contrast, 1},
                                         {Setting::show_collisions, 0}})
      EXPECT_EQ(save.settings[setting], value);
    EXPECT_EQ(read_sound(write_save(save)), save);
  }
}

TEST(SaveFormat, Version2KeepsCoursesTheLastRunAndUnfinishedRounds) {
  const Save save = read_sound(sample(2));
  EXPECT_EQ(save.settings[Setting::coach], 0);
  EXPECT_EQ(save.records.table(usual).best_on(4711), 2);
  EXPECT_EQ(replay::verify(save.last_run.code).run.course.seed, -5);
  EXPECT_EQ(save.records.counts.at(5093112847).rounds(), 1);
}

TEST(SaveFormat, Version3KeepsCountsByDeviceTheJourneyAndMadeCourses) {
  const Save save = read_sound(sample(3));
  EXPECT_EQ(save.device, 7310582946);
  EXPECT_EQ(save.records.counts.at(2648170935).rounds(), 1);
  EXPECT_EQ(save.records.daily_tries(some_day, 0), 1);
  EXPECT_EQ(save.records.scoreless_rounds(), 4);
  EXPECT_EQ(save.records.stars("wide-gates"), (Stars{3, 1}));
  EXPECT_EQ(save.records.best_on(testing::three_gates(), 100), (BestOnCourse{5, true, 11}));
  EXPECT_TRUE(save.records.best_run_on(testing::three_gates(), 100));
  const std::vector<SavedCourse> courses = save.library.list();
  ASSERT_EQ(courses.size(), 2);
  EXPECT_EQ(courses[0].course, testing::three_gates());
  EXPECT_EQ(courses[0].changed, 29969340);
  EXPECT_EQ(courses[1].origin, CourseOrigin::received);
  EXPECT_FALSE(courses[0].is_draft) << "it may have been sent";
  EXPECT_EQ(save.records.counts.at(save.device).rounds(), 3);
}

TEST(SaveFormat, Version4KeepsDraftsSentRunsAndTries) {
  const Save save = read_sound(sample(4));
  EXPECT_TRUE(save.library.list().at(1).is_draft);
  EXPECT_TRUE(save.records.best_sent_on(testing::three_gates()));
  EXPECT_EQ(save.records.table(usual).daily.tries, 2);
}

TEST(SaveFormat, TheLatestVersionIsWrittenAsItsSampleIs) {
  EXPECT_EQ(write_save(read_sound(sample(save_version - 1))), sample(save_version));
  EXPECT_EQ(write_save(read_sound(sample(save_version))), sample(save_version));
}

TEST(SaveFormat, MedalsOfVersion1GoToTheTablesThatWonThem) {
  std::string text = "wingbeat-save 1\nrounds 7 25 1 0 0\nscore 21 4000 1 50 classic\n";
  for (int seed = 0; seed < 10; ++seed) text += "score 15 3000 " + std::to_string(seed) + " 80 chimneys\n";
  const Records records = read_sound(text + "end\n").records;
  EXPECT_EQ(records.medal_counts({1, 0, 50}), (MedalCounts{0, 0, 1, 0, 0}));
  EXPECT_EQ(records.medal_counts({1, 1, 80}), (MedalCounts{7, 25, 0, 0, 0}));
  EXPECT_EQ(records.rounds(), 33);
}

TEST(SaveFormat, SurvivesATextEditor) {
  for (int version = 1; version <= save_version; ++version) {
    std::string edited = "\xEF\xBB\xBF";
    for (const char c : sample(version))
      edited += c == '\n' ? " \r\n\r\n" : c == ' ' ? " \t" : std::string(1, c);
    EXPECT_EQ(read_sound(edited), read_sound(sample(version)));
  }
}

TEST(SaveFormat, EveryCutIsNoticedAndInventsNothing) {
  for (int version = 1; version <= save_version; ++version) {
    const std::string text = sample(version);
    const Records full = read_sound(text).records;
    for (std::size_t length = 1; length < text.size() - 1; ++length) {
      Save save;
      ASSERT_EQ(read_save(text.substr(0, length), save), SaveHealth::damaged) << length;
      ASSERT_LE(save.records.rounds(), full.rounds()) << length;
      save.records.merge(full, today);
      // Without all their scores, versions 1 and 2 cannot tell under which id their rounds count.
      if (version <= 2) save.records.counts = full.counts;
      ASSERT_EQ(save.records, full) << length;
    }
  }
}

TEST(SaveFormat, IsBounded) {
  Save save;
  EXPECT_EQ(read_save(sample(1) + std::string(max_save_bytes, ' '), save), SaveHealth::damaged);
  replay::Run marathon{.result = {5000, 4'000'000}};
  for (int tick = 0; tick < 3'000'000; tick += 10 + tick % 7) marathon.flaps.push_back(tick);
  save.records.add({marathon, today}, 1, today);
  save.records.add_sent(marathon, today);
  EXPECT_LT(write_save(save).size(), 1000);
  EXPECT_EQ(read_sound(write_save(save)).records.table(usual).top[0].score, 5000);
}

TEST(SaveFormat, RoundTrips) {
  for (int seed = 0; seed < 100; ++seed) {
    const Save save{random_records(seed)};
    ASSERT_EQ(read_sound(write_save(save)), save) << seed;
  }
}

TEST(Records, MergeTheSameInAnyOrderAndAnyNumberOfTimes) {
  for (int seed = 0; seed < 100; ++seed) {
    Records one = random_records(seed);
    Records other = random_records(seed + 100);
    one.merge(other, today);
    one.merge(other, today);
    other.merge(random_records(seed), today);
    ASSERT_EQ(one, other) << seed;
  }
}

TEST(Profile, NothingIsWrittenUntilThereIsSomethingToKeep) {
  EXPECT_EQ(Profile(1).sync("", today).text, "");
  EXPECT_EQ(Profile(1).sync(sample(1), today).text, "") << "an older program may still be using it";
}

TEST(Profile, WindowsThatCloseTogetherLoseNoRoundAndCountNoneTwice) {
  std::string storage = sample(save_version);
  std::vector<std::string> notes;
  std::string last_write;
  for (const int id : {1, 2, 3}) {
    std::string unaware = storage;
    Window window(id, unaware);
    EXPECT_EQ(window.parting_note(), "");
    // The first was paused before it began to close.
    window.set_closing(id > 1);
    window.record_so_far({run_on({0, id}, 20 + id), today});
    notes.push_back(window.parting_note());
    window.save();
    last_write = unaware;
  }
  for (const int id : {4, 5}) {
    Window next(id, last_write);
    for (const std::string& note : notes) EXPECT_TRUE(next.merge_note(note, today));
    next.save();
  }
  EXPECT_EQ(read_sound(last_write).records.medal_counts(usual), (MedalCounts{1, 1, 3, 0, 1}));
  EXPECT_EQ(read_sound(last_write).records.table(usual).top[3].score, 21);
}

TEST(Profile, ARoundEndedDuringAWriteIsCountedOnce) {
  Profile profile(1);
  profile.record({replay::fly({}), today});
  const std::string stored = profile.sync("", today).text;
  profile.record({replay::fly({}), today});
  profile.confirm_saved();
  EXPECT_EQ(read_sound(profile.sync(stored, today).text).records.rounds(), 2);
}

}  // namespace
}  // namespace wingbeat::profile
