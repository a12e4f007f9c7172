#include "contest/server/validator.hpp"

#include <gtest/gtest.h>

#include "contest/server/limits.hpp"
#include "contest/server/refusal.hpp"
#include "contest/tests/runs.hpp"
#include "pilot/fly_to.hpp"
#include "replay/code.hpp"
#include "sim/seeds.hpp"

namespace wingbeat::contest {
namespace {

using testing::run_scoring;

constexpr int day = 20'000;
constexpr Time midnight = day * seconds_per_day;
constexpr const char* secret = "0123456789abcdef";

/// A validator with the contests that a store would give it.
struct Judge {
  /// The reason for refusing, or the id of the contest that the run counts for.
  std::string verdict(const Submission& submission, Time now = midnight) {
    try {
      const std::int64_t id = validator.validate(submission, contests, now).contest.id;
      return id == 0 ? "accepted" : "contest " + std::to_string(id);
    } catch (const Refusal& refusal) {
      return std::string(refusal.reason.word);
    }
  }
  std::string verdict(const replay::Run& run, Time now = midnight) {
    return verdict({"Ann", replay::encode(run), secret}, now);
  }

  std::vector<Contest> contests{{.course = StoredCourse::of({.seed = 4711})}};
  Validator validator;
};

TEST(ContestValidator, OnlyTheTrueResultOnTheContestsCourseCounts) {
  Judge judge;
  replay::Run run = run_scoring(3, 1);
  const std::string code = replay::encode(run);
  EXPECT_EQ(judge.validator
                .validate({"Ann", " https://example.org/#replay=" + code + "\n", secret}, judge.contests, 0)
                .run,
            run);
  EXPECT_EQ(judge.verdict({"Ann", code.substr(0, code.size() - 1), secret}), "replay");
  EXPECT_EQ(judge.verdict({"Ann", "", secret}), "replay");
  EXPECT_EQ(judge.verdict(run_scoring(1, 1, {.course = {.seed = 4712}})), "course");
  EXPECT_EQ(judge.verdict(replay::fly({.course = {1, 4711}})), "course");
  ++run.result.score;
  EXPECT_EQ(judge.verdict(run), "replay");
  run.result.ticks = max_run_minutes * 60 * sim::ticks_per_second + 1;
  EXPECT_EQ(judge.verdict(run), "length");
}

TEST(ContestValidator, ASecretIs16To64LettersAndDigits) {
  Judge judge;
  const std::string code = replay::encode(run_scoring(1, 1));
  for (const std::string& good : {std::string(16, 'Z'), std::string(64, '7')}) {
    EXPECT_EQ(judge.verdict({"Ann", code, good}), "accepted");
  }
  for (const std::string& bad : {std::string(15, 'a'), std::string(65, 'a'), std::string(16, '-')}) {
    EXPECT_EQ(judge.verdict({"Ann", code, bad}), "request");
  }
}

TEST(ContestValidator, TheAutopilotIsRefusedInEveryModeAtAnyScoreAndSpeed) {
  for (sim::Mode mode = 0; mode < sim::mode_count; ++mode) {
    Judge judge{{{.course = StoredCourse::of({mode, 4711})}}};
    for (const int score : {7, 1, 30}) {
      replay::Run run = pilot::fly_to(score, {.course = {mode, 4711}}, [](int /*points*/) {});
      EXPECT_EQ(judge.verdict(run), "autopilot");
      run.speed = 80;
      EXPECT_EQ(judge.verdict(run), "autopilot");
    }
    EXPECT_EQ(judge.verdict(replay::fly({.course = {mode, 4711}})), "accepted");
  }
}

TEST(ContestValidator, NoPersonIsTakenForTheAutopilot) {
  Judge judge;
  for (int hand = 0; hand < 100; ++hand)
    EXPECT_EQ(judge.verdict(run_scoring(1 + hand % 3, hand)), "accepted");
}

TEST(ContestValidator, ARoundThatBeganBeforeMidnightCountsForItsDay) {
  Judge judge{{Contest::daily(0, midnight), Contest::daily(0, midnight - 1)}};
  judge.contests[1].id = 1;
  judge.contests[1].ends = midnight;
  replay::Run run = run_scoring(10, 1, {.course = {.seed = sim::daily_seed(day - 1)}});
  const Time length = run.result.ticks / sim::ticks_per_second;
  const Time closing = midnight + length + Time{late_minutes} * 60;
  EXPECT_EQ(judge.verdict(run, closing - 1), "contest 1");
  EXPECT_EQ(judge.verdict(run, closing), "ended");
  run.speed = 50;
  EXPECT_EQ(judge.verdict(run, closing + length - 1), "contest 1");
  EXPECT_EQ(judge.verdict(run_scoring(1, 1, {.course = {.seed = sim::daily_seed(day)}})), "accepted");
  EXPECT_EQ(judge.verdict(run_scoring(1, 1, {.course = {.seed = sim::daily_seed(day + 1)}})), "course");
}

TEST(ContestValidator, ARoundCountsIfItBeganBeforeTheEnd) {
  constexpr Time end = midnight + 3600;
  Judge judge;
  judge.contests[0].ends = end;
  const replay::Run run = run_scoring(10, 1);
  const Time length = run.result.ticks / sim::ticks_per_second;
  EXPECT_EQ(judge.verdict(run, end + length), "accepted");
  EXPECT_EQ(judge.verdict(run, end + length + 1), "ended");

  // The page knows of pauses, and is believed for a while.
  const auto paused = [&](Time age, Time now) {
    return judge.verdict({"Ann", replay::encode(run), secret, 0, age}, now);
  };
  EXPECT_EQ(paused(300, end + 290), "accepted");
  // Begun 0.9 s into the second of the end, 4.9 s before it was sent, and half a second on its way.
  EXPECT_EQ(paused(4, end + 6), "accepted");
  EXPECT_EQ(paused(300, end + 310), "ended");
  EXPECT_EQ(paused(9000, end + length + Time{late_minutes} * 60), "ended");
}

TEST(ContestValidator, OfTwoContestsOnOneCourseARunEntersTheOneInWhichItBegan) {
  const StoredCourse course = StoredCourse::of({.seed = 4711});
  Judge judge{
      {{.id = 2, .course = course, .started = midnight}, {.id = 1, .course = course, .ends = midnight}}};
  const std::string code = replay::encode(run_scoring(3, 1));
  EXPECT_EQ(judge.verdict({"Ann", code, secret, 1, 30}, midnight + 10), "contest 1");
  EXPECT_EQ(judge.verdict({"Ann", code, secret, 1, 6}, midnight + 10), "contest 2");
  EXPECT_EQ(judge.verdict({"Ann", code, secret, 1, 4000}, midnight + 3600), "ended");
  EXPECT_EQ(judge.verdict({"Ann", code, secret}, midnight + 1), "contest 2");
}

}  // namespace
}  // namespace wingbeat::contest
