// Gaps that move, and the short cut through open air.
#include <algorithm>
#include <cstdlib>
#include <set>
#include <vector>

#include <gtest/gtest.h>

#include "sim/masks.hpp"
#include "sim/world.hpp"
#include "tests/support/crashes.hpp"

namespace wingbeat::sim {
namespace {

constexpr Mode cranes = 2;

Obstacle obstacle_number(const ObstacleSequence& obstacles, int index) {
  Obstacle obstacle = obstacles.first();
  while (obstacle.index < index) obstacle = obstacles.after(obstacle);
  return obstacle;
}

TEST(Swing, TheFirstGapsStandStillAndTheSwingThenGrowsToItsCap) {
  std::vector<int> swings;
  for (int index = 0; index < 13; ++index) {
    const Obstacle obstacle = obstacle_number({&modes[cranes], 1}, index);
    std::set<int> tops;
    for (int tick = 0; tick < swing_period; ++tick) tops.insert(obstacle.at(tick).gap_top);
    EXPECT_EQ(*tops.begin() + *tops.rbegin(), 2 * obstacle.gap_top);
    EXPECT_EQ(obstacle.at(obstacle.lowest_at).gap_top, *tops.rbegin());
    swings.push_back(*tops.rbegin() - obstacle.gap_top);
  }
  EXPECT_EQ(swings, (std::vector{0, 0, 0, 5, 10, 15, 20, 25, 30, 35, 40, 40, 40}));
}

TEST(Swing, IsSmoothAndItsSpeedAddsUpToItsWay) {
  Obstacle obstacle = obstacle_number({&modes[cranes], 2}, 20);
  for (const int swing : {obstacle.swing, widest_swing}) {
    obstacle.swing = swing;
    const int start = max_ticks - 2 * swing_period;
    int top = obstacle.at(start).gap_top * units_per_pixel;
    for (int tick = start; tick < max_ticks; ++tick) {
      const Obstacle now = obstacle.at(tick);
      ASSERT_EQ(now.gap_bottom - now.gap_top, modes[cranes].gap);
      ASSERT_LE(std::abs(obstacle.at(tick + 1).gap_top - now.gap_top), 1);
      ASSERT_LE(std::abs(obstacle.speed_at(tick + 1) - obstacle.speed_at(tick)), 2);
      ASSERT_NEAR(top, now.gap_top * units_per_pixel, 3 * units_per_pixel);
      top += obstacle.speed_at(tick);
    }
  }
}

/// Those of a bird at an obstacle in full swing.
Terrain at_a_swinging_gap(std::int32_t tick) {
  const ObstacleSequence obstacles{&modes[cranes], 3};
  return {&newest_ruleset(), obstacles, obstacle_number(obstacles, 20), tick};
}

TEST(Swing, AContainerThatMovesIntoTheBirdTouchesItAndOneThatMovesAwayDoesNot) {
  int touches = 0;
  for (int tick = 0; tick < swing_period; ++tick) {
    const Terrain around = at_a_swinging_gap(tick);
    const Obstacle now = around.placed(around.nearest);
    const int sinks = around.nearest.at(tick + 1).gap_top - now.gap_top;
    for (const int side : {-1, 1}) {
      const Point middle{now.x + assets::obstacle_width / 2, (now.gap_top + now.gap_bottom) / 2};
      const Point flush = around.sweep(0, middle, {middle.x, middle.y + side * 100}).value().position;
      const std::optional<Collision> touch = around.sweep_tick(0, flush, flush);
      ASSERT_EQ(touch.has_value(), sinks == -side) << tick;
      ASSERT_FALSE(around.sweep_tick(0, flush, {flush.x, flush.y + sinks})) << "riding along is safe";
      if (!touch) continue;
      ++touches;
      EXPECT_EQ(touch->position, flush);
      EXPECT_EQ(touch->contact.y, side < 0 ? now.gap_top - 1 : now.gap_bottom);
    }
  }
  EXPECT_EQ(touches, 4 * modes[cranes].max_swing);
}

TEST(Swing, InTheCornerOfALiftAndTheGroundATouchIsStillFlushAndFree) {
  Random random(1);
  int touches = 0;
  for (int trial = 0; trial < 100'000; ++trial) {
    Terrain around = at_a_swinging_gap(random.between(0, swing_period));
    const auto pose = static_cast<assets::Pose>(random.between(0, assets::pose_count - 1));
    const int side = trial % 2 == 0 ? -1 : 1;
    const Point from{around.nearest.x + random.between(-16, 4),
                     field_height / 2 + side * (field_height / 2 - random.between(6, 18))};
    if (around.overlaps(pose, from)) continue;
    const Point to{from.x + random.between(0, 2), from.y + side * random.between(0, 4)};
    if (const std::optional<Collision> touch = around.sweep_tick(pose, from, to)) {
      const Point at = touch->position;
      ASSERT_FALSE(around.overlaps(pose, at)) << trial;
      ASSERT_TRUE(around.overlaps(pose, {at.x - touch->normal.x, at.y - touch->normal.y})) << trial;
      ++touches;
    } else {
      ++around.tick;
      ASSERT_FALSE(around.overlaps(pose, to)) << trial;
    }
  }
  EXPECT_GT(touches, 1000);
}

TEST(Swing, APlayerWith30MsOfTimingErrorScoresAMedianOf10To20) {
  std::vector<int> scores(301);
  for (Seed seed = 0; int& score : scores) {
    score = testing::round_of(pilot::SimulatedPlayer(seed, 30), cranes, seed, 21).result.score;
    ++seed;
  }
  std::ranges::sort(scores);
  EXPECT_GE(scores[150], 10);
  EXPECT_LE(scores[150], 20);
}

TEST(OpenAir, NeedsNoMasks) {
  static int asked = 0;
  const Ruleset counting{.version = 1, .modes = modes, .masks = []() -> const Masks& {
                           ++asked;
                           return masks();
                         }};
  for (Mode mode = 0; mode < mode_count; ++mode) {
    asked = 0;
    World world({mode, 1, &counting});
    while (world.bird.pixel().y < field_height - assets::bird_size) step(world, world.tick == 0);
    EXPECT_EQ(asked, 0);
    while (!world.crash) step(world, false);
    EXPECT_GT(asked, 0);
  }
}

}  // namespace
}  // namespace wingbeat::sim
