#include "board/validator.hpp"

#include <gtest/gtest.h>

#include "board/limits.hpp"
#include "board/refusal.hpp"
#include "pilot/fly_to.hpp"
#include "profile/records.hpp"
#include "replay/code.hpp"
#include "sim/seeds.hpp"
#include "tests/board/runs.hpp"

namespace wingbeat::board {
namespace {

using testing::run_scoring;

constexpr int day = 20'000;
constexpr Time midnight = day * seconds_per_day;
constexpr const char* secret = "0123456789abcdef";

/// The reason for refusing, or the day that it counts for.
std::string verdict(Validator& validator, const Submission& submission, Time now = midnight) {
  try {
    const std::optional<int> counted = validator.validate(submission, now).contest.day;
    return counted ? "day " + std::to_string(*counted) : "accepted";
  } catch (const Refusal& refusal) {
    return std::string(refusal.reason.word);
  }
}

std::string verdict(Validator& validator, const replay::Run& run, Time now = midnight) {
  return verdict(validator, {"Ann", replay::encode(run), secret}, now);
}

TEST(BoardValidator, OnlyTheTrueResultOnTheContestsCourseCounts) {
  Validator validator({.seed = 4711});
  replay::Run run = run_scoring(3, 1);
  const std::string code = replay::encode(run);
  EXPECT_EQ(validator.validate({"Ann", " https://example.org/#replay=" + code + "\n", secret}, 0).run, run);
  EXPECT_EQ(verdict(validator, {"Ann", code.substr(0, code.size() - 1), secret}), "replay");
  EXPECT_EQ(verdict(validator, {"Ann", "", secret}), "replay");
  EXPECT_EQ(verdict(validator, run_scoring(1, 1, {.course = {.seed = 4712}})), "course");
  EXPECT_EQ(verdict(validator, replay::fly({.course = {1, 4711}})), "course");
  ++run.result.score;
  EXPECT_EQ(verdict(validator, run), "replay");
  run.result.ticks = max_run_minutes * 60 * sim::ticks_per_second + 1;
  EXPECT_EQ(verdict(validator, run), "length");
}

TEST(BoardValidator, ASecretIs16To64LettersAndDigits) {
  Validator validator({.seed = 4711});
  const std::string code = replay::encode(run_scoring(1, 1));
  for (const std::string& good : {std::string(16, 'Z'), std::string(64, '7')}) {
    EXPECT_EQ(verdict(validator, {"Ann", code, good}), "accepted");
  }
  for (const std::string& bad : {std::string(15, 'a'), std::string(65, 'a'), std::string(16, '-')}) {
    EXPECT_EQ(verdict(validator, {"Ann", code, bad}), "request");
  }
}

TEST(BoardValidator, TheAutopilotIsRefusedInEveryModeAtAnyScoreAndSpeed) {
  for (sim::Mode mode = 0; mode < sim::mode_count; ++mode) {
    Validator validator({mode, 4711});
    for (const int score : {7, 1, 30}) {
      replay::Run run = pilot::fly_to(score, {.course = {mode, 4711}}, [](int /*points*/) {});
      EXPECT_EQ(verdict(validator, run), "autopilot");
      run.speed = 80;
      EXPECT_EQ(verdict(validator, run), "autopilot");
    }
    EXPECT_EQ(verdict(validator, replay::fly({.course = {mode, 4711}})), "accepted");
  }
}

TEST(BoardValidator, NoPersonIsTakenForTheAutopilot) {
  Validator validator({.seed = 4711});
  for (int hand = 0; hand < 100; ++hand)
    EXPECT_EQ(verdict(validator, run_scoring(1 + hand % 3, hand)), "accepted");
}

TEST(BoardValidator, ARoundThatBeganBeforeMidnightCountsForItsDay) {
  Validator validator({});
  replay::Run run = run_scoring(10, 1, {.course = {.seed = sim::daily_seed(day - 1)}});
  const Time length = run.result.ticks / sim::ticks_per_second;
  const Time closing = midnight + length + late_minutes * 60;
  EXPECT_EQ(verdict(validator, run, midnight - 1), "day 19999");
  EXPECT_EQ(verdict(validator, run, closing - 1), "day 19999");
  EXPECT_EQ(verdict(validator, run, closing), "course");
  run.speed = 50;
  EXPECT_EQ(verdict(validator, run, closing + length - 1), "day 19999");

  const replay::Run next = run_scoring(1, 1, {.course = {.seed = sim::daily_seed(day)}});
  EXPECT_EQ(verdict(validator, next, midnight - 1), "course");
  EXPECT_EQ(verdict(validator, next, midnight), "day 20000");
}

}  // namespace
}  // namespace wingbeat::board
