// Records on made courses, the journey's stars, counts of rounds, and wrong clocks.
#include "replay/flight.hpp"
#include "sim/seeds.hpp"
#include "tests/profile/windows.hpp"

namespace wingbeat::profile {
namespace {

using sim::Cause;
using testing::three_gates;

TEST(MadeBests, StayOutOfTheEndlessRecordsAndGiveAGhost) {
  replay::Run plan{.course = three_gates()};
  for (int tick = 0; tick < 2000; tick += 77) plan.flaps.push_back(tick);
  const replay::Run finished = replay::fly(plan);
  std::string storage;
  Window window(1, storage);
  window.record({finished, today, true});
  window.record({replay::fly({three_gates(), 100, {0}}), today});
  window.record({run_on(numbered_course(1), 50), today});
  window.save();

  const Records records = Window(2, storage).records();
  EXPECT_EQ(records.best_on(three_gates(), 100),
            (BestOnCourse{5, true, static_cast<int>(finished.flaps.size())}));
  EXPECT_EQ(records.best_run_on(three_gates(), 100), finished);
  EXPECT_EQ(records.best_on(three_gates(), 70), BestOnCourse{});
  EXPECT_EQ(records.best_on(three_gates(1), 100), BestOnCourse{});
  EXPECT_EQ(records.best_run_on(numbered_course(1), 100), std::nullopt) << "its result is false";
  EXPECT_TRUE(records.tables().empty());
  EXPECT_EQ(records.rounds(), 0);
  EXPECT_EQ(records.highest_medal(), 0);
  EXPECT_EQ(records.scoreless_rounds(), 1);
}

TEST(MadeBests, AFinishIsRememberedBesideAHigherScoreThatCrashed) {
  Profile profile(1);
  profile.record({run_on(three_gates(), 3, Cause::finish), today});
  profile.record({run_on(three_gates(), 4), today});
  const Records& records = profile.records();
  EXPECT_EQ(records.best_on(three_gates(), 100), (BestOnCourse{4, true}));
}

TEST(MadeBests, OnlyTheOldestOutsideTheLibraryAndTheJourneyAreForgotten) {
  std::string storage;
  Window window(1, storage);
  window.add(numbered_course(0));
  for (int number = 0; number < 150; ++number)
    window.record({run_on(numbered_course(number), 2), today, false, number == 1 ? "stairs" : ""});
  window.save();
  const Records records = Window(2, storage).records();
  for (int number = 0; number < 150; ++number)
    EXPECT_EQ(records.best_on(numbered_course(number), 100).score, number < 2 || number >= 50 ? 2 : 0)
        << number;
}

TEST(Journey, StarsAreForFinishingHalfTheDragonfliesAndAll) {
  testing::Lists made = testing::lists_of(*three_gates().made);
  made.dragonflies.push_back({700, 100});
  const sim::Course course = sim::make_course(0, made);
  for (const auto& [caught, stars] : {std::pair{0, 1}, {1, 1}, {2, 2}, {3, 3}})
    EXPECT_EQ(stars_of(run_on(course, 3 + caught, Cause::finish)), stars);
  EXPECT_EQ(stars_of(run_on(three_gates(), 4, Cause::finish)), 2);
  EXPECT_EQ(stars_of(run_on(course, 6)), 0);
}

TEST(Journey, ProgressMergesKeepsSlowedApartAndSurvivesAChangeToTheCourse) {
  std::string storage;
  Window one(1, storage);
  Window two(2, storage);
  one.record({run_on(three_gates(), 4, Cause::finish), today, false, "gates"});
  two.record({run_on(three_gates(), 5, Cause::finish, 60), today, false, "gates"});
  two.record({run_on(numbered_course(1), 3, Cause::finish), today, false, "gates"});
  two.record({run_on(numbered_course(2), 3, Cause::finish), today, false, "no such\nkey"});
  one.record_so_far({run_on(numbered_course(3), 4, Cause::finish), today, false, "dive"});
  one.save();
  two.save();
  const Records records = Window(3, storage).records();
  EXPECT_EQ(records.stars("gates"), (Stars{2, 3}));
  EXPECT_EQ(records.stars("dive"), (Stars{3, 0}));
  EXPECT_EQ(records.journey.size(), 2);
}

TEST(Counts, TriesAtTheDailyCourseAddUpAcrossWindowsForEachModeAndDay) {
  std::string storage;
  Window one(1, storage);
  Window two(2, storage);
  for (int day = some_day; day < some_day + 30; ++day) {
    const Date now{std::int64_t{day} * minutes_per_day};
    one.record({run_on({0, sim::daily_seed(day)}, 0), now});
    two.record({run_on({0, sim::daily_seed(day)}, 3, Cause::pipe, 50), now});
    two.record({run_on({1, sim::daily_seed(day)}, 3), now});
    two.record({run_on({0, sim::daily_seed(day - 1)}, 0), now});
    for (Window* window : {&one, &two, &one}) window->save(now);
    ASSERT_EQ(one.records().daily_tries(day, 0), 2);
    ASSERT_EQ(one.records().daily_tries(day, 1), 1);
    ASSERT_EQ(one.records().daily_tries(day, 2), 0);
  }
  EXPECT_EQ(one.records().scoreless_rounds(), 60);
  for (const auto& [device, counts] : one.records().counts)
    EXPECT_EQ(counts.daily_tries.size(), RoundCounts::most_daily_courses);
}

TEST(WrongClock, HarmsNothing) {
  for (const std::int64_t minutes : {std::int64_t{-1}, std::int64_t{-40'000'000}, INT64_MIN / 2,
                                     max_minutes + 5000, std::int64_t{200'000'000}, INT64_MAX / 2}) {
    const Date wrong{minutes, -480};
    std::string storage;
    Window window(1, storage);
    window.record({run_on({0, sim::daily_seed(some_day)}, 7), today});
    window.save();
    window.record({run_on({0, sim::daily_seed(wrong.course_day())}, 9), wrong, true});
    window.record({run_on(three_gates(), 2), wrong});
    window.record_so_far({run_on({0, 5}, 1), wrong, true});
    window.library().keep(three_gates(), wrong);
    window.save(wrong);

    const Window next(2, storage);
    EXPECT_EQ(next.records().rounds(), 3) << minutes;
    EXPECT_EQ(next.records().table(usual).top[0].score, 9);
    EXPECT_EQ(next.records().table(usual).daily.entry.score, 7);
    EXPECT_EQ(next.records().daily_tries(some_day, 0), 1);
    EXPECT_EQ(next.records().streaks.days_on(some_day), 1);
    EXPECT_EQ(next.records().best_on(three_gates(), 100).score, 2);
    EXPECT_EQ(next.courses().size(), 1);
  }
}

TEST(WrongClock, OneThatWasResetTo1970KeepsTheCurrentStreak) {
  Streaks streaks;
  for (int week = 0; week < Streaks::most_kept; ++week) streaks.add({some_day - 7 * week, 3});
  streaks.add({0, 1});
  streaks.forget_distant(0);
  EXPECT_EQ(streaks.days_on(some_day), 3);
  EXPECT_EQ(streaks.days_on(0), 1);
}

}  // namespace
}  // namespace wingbeat::profile
