#include "sim/world.hpp"

#include <cstdlib>
#include <set>
#include <vector>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "pilot/autopilot.hpp"
#include "sim/masks.hpp"
#include "sim/parse.hpp"

namespace wingbeat::sim {
namespace {

constexpr Mode classic = 0;
constexpr Mode chimneys = 1;

template <int Pixels>
constexpr bool fits_as_gravity = requires { exact_units<Pixels, 1, ticks_per_second * ticks_per_second>; };
static_assert(fits_as_gravity<900> && fits_as_gravity<1080> && !fits_as_gravity<1000> &&
              !fits_as_gravity<1079>);

RC_GTEST_PROP(Course, KeepsToItsRules, ()) {
  const Rules& rules = modes[*rc::gen::inRange(0, mode_count)];
  const ObstacleSequence obstacles{&rules, *rc::gen::inRange(-max_seed, max_seed)};
  Obstacle previous = obstacles.first();
  RC_ASSERT(previous.x * units_per_pixel == rules.start_speed * 300);
  for (int count = 0; count < 200; ++count) {
    const Obstacle next = obstacles.after(previous);
    RC_ASSERT(next.x - previous.x == rules.spacing);
    RC_ASSERT(next.gap_bottom - next.gap_top == rules.gap);
    RC_ASSERT(next.gap_top >= rules.min_gap_top);
    RC_ASSERT(next.gap_top <= rules.max_gap_top);
    RC_ASSERT(std::abs(next.gap_top - previous.gap_top) <= rules.max_gap_step);
    RC_ASSERT(rules.has_half_obstacles || next.layout == Layout::pair);
    previous = next;
  }
}

TEST(Course, ChimneysHasItsThreeLayoutsEquallyOften) {
  const ObstacleSequence obstacles{&modes[chimneys], 1};
  std::array<int, 3> counts{};
  for (Obstacle obstacle = obstacles.first(); obstacle.index < 30'000; obstacle = obstacles.after(obstacle))
    ++counts[static_cast<int>(obstacle.layout)];
  for (const int count : counts) EXPECT_NEAR(count, 10'000, 300);
}

TEST(Course, ObstaclesReachPastTheCeilingAndTheGround) {
  for (const Rules& rules : modes) {
    EXPECT_GE(assets::obstacle_length, rules.max_gap_top + rules.max_swing);
    EXPECT_GE(assets::obstacle_length, field_height - rules.min_gap_top + rules.max_swing - rules.gap);
  }
}

TEST(World, AFlapSetsTheSpeedAndGravityTakesItBack) {
  World world({classic, 1});
  step(world, true);
  EXPECT_EQ(world.bird.fall_speed, -190);
  step(world, true);
  EXPECT_EQ(world.bird.fall_speed, -190);
  step(world, false);
  EXPECT_EQ(world.bird.fall_speed, -185);
  EXPECT_EQ(world.bird.centre, (Point{3 * 80, 200 * 80 - 565}));
  while (!world.crash) step(world, false);
  EXPECT_EQ(world.bird.fall_speed, 320);
  EXPECT_EQ(world.crash->cause, Cause::ground);
}

TEST(World, WingsFollowTheSpeedAndTheTiltChangesGradually) {
  World world({classic, 1});
  std::set<int> tilts;
  for (int previous = 2; !world.crash; previous = world.bird.pose % assets::tilt_count) {
    step(world, world.tick == 0);
    const int speed = world.bird.fall_speed;
    const auto wings = speed < -80  ? assets::Wings::down
                       : speed > 80 ? assets::Wings::up
                                    : assets::Wings::gliding;
    EXPECT_EQ(world.bird.pose / assets::tilt_count, static_cast<int>(wings));
    EXPECT_LE(std::abs(world.bird.pose % assets::tilt_count - previous), 1);
    tilts.insert(world.bird.pose % assets::tilt_count);
  }
  EXPECT_EQ(tilts.size(), assets::tilt_count);
}

TEST(World, TheCeilingKillsAndACrashIsFinal) {
  World world({chimneys, 1});
  while (!world.crash) step(world, true);
  EXPECT_EQ(world.crash->cause, Cause::ceiling);
  EXPECT_EQ(world.crash->contact.y, -1);
  const World crashed = world;
  step(world, true);
  EXPECT_EQ(world.tick, crashed.tick);
  EXPECT_EQ(world.bird.centre, crashed.bird.centre);
}

TEST(World, EachObstacleIsOnePointAndClassicSpeedsUpToItsCap) {
  for (const Mode mode : {classic, chimneys}) {
    World world({mode, 5});
    pilot::Autopilot autopilot;
    const int first_edge = world.unscored.right();
    while (world.score < 45) {
      const int expected_speed = mode == classic ? std::min(80 + world.score, 120) : 40;
      const int before = world.bird.centre.x;
      step(world, autopilot.wants_flap(world));
      ASSERT_FALSE(world.crash);
      const int x = world.bird.pixel().x;
      ASSERT_EQ(world.score, x < first_edge ? 0 : (x - first_edge) / world.rules().spacing + 1);
      ASSERT_EQ(world.bird.centre.x - before, expected_speed);
    }
  }
}

TEST(World, NoRunOutlastsADay) {
  World world({classic, 1});
  world.tick = last_flap_tick;
  while (!world.crash) step(world, true);
  EXPECT_EQ(world.crash->cause, Cause::ground);
  EXPECT_LE(world.tick, max_ticks);
}

TEST(Sweep, AStepFromWellBeforeAPipeToWellBehindItEndsOnItsLeftFace) {
  const World world({classic, 1});
  const Obstacle& pipe = world.terrain.nearest;
  const int y = pipe.gap_bottom + 45;
  for (assets::Pose pose = 0; pose < assets::pose_count; ++pose) {
    ASSERT_FALSE(world.terrain.overlaps(pose, {pipe.right() + 60, y}));
    const auto touch = world.terrain.sweep(pose, {pipe.x - 200, y}, {pipe.right() + 60, y});
    ASSERT_TRUE(touch);
    EXPECT_EQ(touch->cause, Cause::pipe);
    EXPECT_EQ(touch->normal, (Point{-1, 0}));
    EXPECT_LT(touch->contact.x, pipe.x + 8);
    EXPECT_FALSE(world.terrain.overlaps(pose, touch->position));
    EXPECT_TRUE(world.terrain.overlaps(pose, {touch->position.x + 1, y}));
  }
}

TEST(Sweep, AFallStopsOnAOnePixelFloorJustAsOnTheGround) {
  const World world({classic, 1});
  const auto floor = graze::Mask::from_alpha(std::vector<std::uint8_t>(64, 1), 64, 1);
  for (assets::Pose pose = 0; pose < assets::pose_count; ++pose) {
    const auto thin = graze::mask_sweep(masks().birds[pose], {0, 0}, {0, 900}, floor, {-16, field_height});
    const auto ground = world.terrain.sweep(pose, {16, 16}, {16, 916});
    ASSERT_TRUE(thin && ground);
    EXPECT_EQ(thin->contact.y, field_height);
    EXPECT_EQ(ground->position.y, thin->position.y + 16);
  }
}

TEST(Sweep, TheEarliestOfSeveralHitsWins) {
  const World world({classic, 1});
  const int x = world.terrain.nearest.x;
  EXPECT_EQ(world.terrain.sweep(world.bird.pose, {x - 30, 360}, {x + 200, 420})->cause, Cause::pipe);
  EXPECT_EQ(world.terrain.sweep(world.bird.pose, {x - 100, 380}, {x + 20, 440})->cause, Cause::ground);
}

TEST(Parse, SeedsAndModesAsPeopleTypeThem) {
  EXPECT_EQ(parse_seed(" +010\r\n"), 10);
  EXPECT_EQ(parse_seed("-9007199254740991"), -max_seed);
  for (const char* bad :
       {"", "-", "1.5", "0x10", "1e3", "1 2", "9007199254740992", "99999999999999999999999"})
    EXPECT_EQ(parse_seed(bad), std::nullopt) << bad;
  EXPECT_EQ(parse_mode(" ChimNeys "), chimneys);
  EXPECT_EQ(parse_mode("chimney"), std::nullopt);
  EXPECT_EQ(next_seed(max_seed), -max_seed);
}

}  // namespace
}  // namespace wingbeat::sim
