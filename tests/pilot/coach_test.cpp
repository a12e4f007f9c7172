#include "pilot/coach.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <vector>

#include <gtest/gtest.h>

#include "pilot/fly_to.hpp"
#include "tests/support/crashes.hpp"

namespace wingbeat::pilot {
namespace {

using Kind = Advice::Kind;
using Flaps = std::vector<std::int32_t>;

constexpr int human_interval = 125 * sim::ticks_per_second / 1000;

struct Lesson {
  explicit Lesson(const replay::Run& run) {
    Coach coach(run);
    for (; !coach.done(); ++thoughts) coach.think();
    advice = coach.advice();
  }

  std::optional<Advice> advice;
  int thoughts = 0;
};

/// Those of `flaps` before `end` that are not among `others`.
Flaps only_in(const Flaps& flaps, const Flaps& others, std::int32_t end) {
  Flaps found;
  std::set_difference(flaps.begin(), std::ranges::lower_bound(flaps, end), others.begin(), others.end(),
                      std::back_inserter(found));
  return found;
}

/// Returns the tick of the flap that the words speak of.
std::int32_t check_words(const replay::Run& run, const Advice& advice) {
  const Flaps dropped = only_in(run.flaps, advice.flaps, sim::max_ticks);
  const std::int32_t moved = dropped.empty() ? 0 : dropped.front();
  const std::int32_t later = advice.kind == Kind::later ? moved + advice.ticks : 0;
  const Flaps added =
      only_in(advice.flaps, run.flaps, std::max(run.result.ticks + human_interval, later + 1));
  if (advice.kind == Kind::other_rhythm) return -1;
  EXPECT_EQ(dropped.size(), advice.kind == Kind::extra_flap ? 0U : 1U);
  EXPECT_EQ(added.size(), advice.kind == Kind::skip_flap ? 0U : 1U);
  if (added.empty()) return moved;
  if (advice.kind != Kind::extra_flap) {
    EXPECT_GT(advice.ticks, 0);
    EXPECT_EQ(added.front(), advice.kind == Kind::later ? later : moved - advice.ticks);
  }
  return added.front();
}

void check_rate(const replay::Run& run, const Flaps& flaps) {
  for (std::size_t i = 1; i < flaps.size(); ++i) {
    if (flaps[i] - flaps[i - 1] >= human_interval) continue;
    EXPECT_TRUE(std::ranges::binary_search(run.flaps, flaps[i - 1]) &&
                std::ranges::binary_search(run.flaps, flaps[i]))
        << "a hurried flap that is not the player's, at " << flaps[i];
  }
}

/// Flies the advice from the start, and compares that with the path and the marks.
void check_flight(replay::Run run, const Advice& advice, std::int32_t changed) {
  replay::Flight crash(run);
  crash.seek(sim::max_ticks);
  const bool hit_obstacle = run.result.cause == sim::Cause::pipe;
  sim::Obstacle obstacle = crash.world().terrain.obstacles.first();
  while (obstacle.right() <= (hit_obstacle ? crash.world().crash->contact : crash.world().bird.pixel()).x)
    obstacle = crash.world().terrain.obstacles.after(obstacle);

  run.flaps = advice.flaps;
  replay::Flight flight(run);
  const sim::World& world = flight.world();
  while (!world.crash && world.bird.pixel() != advice.path.front()) flight.step();
  // A slow bird can stay on one pixel for several ticks.
  for (replay::Flight ahead = flight;; flight.step(), ahead = flight) {
    ASSERT_TRUE(!world.crash && world.bird.pixel() == advice.path.front());
    const auto is_flown = [&](Point place) {
      const bool same = place == ahead.world().bird.pixel();
      ahead.step();
      return same;
    };
    if (std::ranges::all_of(advice.path, is_flown)) break;
  }

  std::vector<Point> marks;
  for (const Point place : advice.path) {
    const std::int32_t tick = world.tick;
    if ((flight.step() && tick >= changed) || tick == changed) marks.push_back(place);
  }
  EXPECT_FALSE(world.crash);
  EXPECT_GE(sim::bird_box(world.bird.pixel()).left, obstacle.right());
  // Another rhythm may begin with flaps that the player made too.
  if (changed < 0 && marks.size() > advice.flap_places.size())
    marks.erase(marks.begin(), marks.end() - std::ssize(advice.flap_places));
  EXPECT_EQ(marks, advice.flap_places);
}

TEST(Coach, EveryAdviceIsTrueAndNearlyEveryCrashGetsSome) {
  constexpr int crashes = COACHED_CRASHES;
  for (sim::Mode mode = 0; mode < sim::mode_count; ++mode) {
    std::array<int, 5> kinds{};
    int advised = 0;
    int prompt = 0;
    for (sim::Seed seed = 0; seed < crashes; ++seed) {
      const replay::Run run = testing::crash_of_some_player(mode, seed);
      const Lesson lesson(run);
      prompt += lesson.thoughts <= 60 ? 1 : 0;
      if (!lesson.advice) continue;
      ++advised;
      ++kinds[static_cast<std::size_t>(lesson.advice->kind)];
      check_rate(run, lesson.advice->flaps);
      check_flight(run, *lesson.advice, check_words(run, *lesson.advice));
      ASSERT_FALSE(HasFailure()) << sim::modes[mode].name << ", seed " << seed;
    }
    EXPECT_GE(advised, crashes * 99 / 100);
    EXPECT_GE(prompt, crashes * 99 / 100);
    for (const int count : kinds) EXPECT_GT(count, 0);
  }
}

TEST(Coach, TellsWhoeverFlappedOnlyOnceToFlapAgain) {
  const replay::Run run = replay::fly({.course = {.seed = 1}, .flaps = {0}});
  const Advice advice = Lesson(run).advice.value();
  EXPECT_EQ(advice.kind, Kind::extra_flap);
  EXPECT_LT(advice.flap_places.front().y, sim::field_height - 100) << "a dive to the roof teaches nothing";
  for (std::size_t index = 1; index < advice.flaps.size(); ++index)
    EXPECT_GE(advice.flaps[index] - advice.flaps[index - 1], 400 * sim::ticks_per_second / 1000)
        << "a beginner cannot hurry";
}

TEST(Coach, CatchesUpWithALongRunInSlices) {
  const replay::Run run = fly_to(300, {.course = {.seed = 2}}, [](std::int32_t) {});
  const Lesson lesson(run);
  ASSERT_TRUE(lesson.advice);
  EXPECT_GT(lesson.thoughts, 5);
  check_flight(run, *lesson.advice, check_words(run, *lesson.advice));
}

}  // namespace
}  // namespace wingbeat::pilot
