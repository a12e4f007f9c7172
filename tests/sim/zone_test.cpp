#include <vector>

#include <gtest/gtest.h>

#include "sim/world.hpp"
#include "tests/support/made_courses.hpp"

namespace wingbeat::sim {
namespace {

Course open_sky(const std::vector<Zone>& zones) {
  return make_course(0, {{{0, 1900, 0, field_height, Layout::pair}}, {}, zones});
}

/// The world after so many ticks, with a flap in the first of them only.
World after_a_flap(const Course& course, int ticks) {
  World world(course);
  while (world.tick < ticks) step(world, world.tick == 0);
  return world;
}

TEST(Zones, InAFlipTheBirdFliesItsMirrorImageAndFallsToTheCeiling) {
  const Course plain = open_sky({});
  const Course flipped = open_sky({{ZoneKind::flip, 0, 1000}});
  World upright(plain);
  World world(flipped);
  while (!world.over() && !upright.over()) {
    ASSERT_EQ(world.bird.centre.y + upright.bird.centre.y, field_height * units_per_pixel);
    const bool flap = world.tick % 60 == 0 && world.tick < 200;
    step(upright, flap);
    step(world, flap);
    ASSERT_EQ(world.bird.pose, upright.bird.pose + assets::upright_pose_count);
  }
  while (!world.over()) step(world, false);
  EXPECT_EQ(world.cause(), Cause::ceiling);
}

TEST(Zones, HoweverABirdEntersOrLeavesAFlipItStartsFromRest) {
  for (int x = 5; x < 90; x += 6) {
    const Course course = open_sky({{ZoneKind::flip, x, 40}});
    EXPECT_EQ(after_a_flap(course, x + 1).bird.fall_speed, -modes[0].gravity) << x;
    EXPECT_EQ(after_a_flap(course, x + 41).bird.fall_speed, modes[0].gravity) << x;
  }
}

TEST(Zones, WindCarriesTheBirdAndPaceChangesOnlyItsWayForwards) {
  const auto shift_in_a_second = [](ZoneKind kind) {
    const Point plain = after_a_flap(open_sky({}), ticks_per_second).bird.pixel();
    const Point there = after_a_flap(open_sky({{kind, 0, 1000}}), ticks_per_second).bird.pixel();
    return Point{there.x - plain.x, there.y - plain.y};
  };
  EXPECT_EQ(shift_in_a_second(ZoneKind::lift), (Point{0, -45}));
  EXPECT_EQ(shift_in_a_second(ZoneKind::fast), (Point{60, 0}));
  EXPECT_EQ(shift_in_a_second(ZoneKind::slow), (Point{-42, 0}));
  const int plain = after_a_flap(open_sky({}), 80).bird.pixel().y;
  EXPECT_EQ(after_a_flap(open_sky({{ZoneKind::sink, 0, 1000}}), 80).bird.pixel().y, plain + 30);
}

TEST(Zones, AmongAnyZonesACourseKnowsWhenTheBirdArrivesAndTheBirdOverlapsNothing) {
  for (int seed = 0; seed < 300; ++seed) {
    Random random(seed, 1);
    testing::Lists made{{{0, 64, 150, 250, Layout::pair}, {1, 170, 130, 270, Layout::pair, 20, 7}}};
    for (int x = random.between(0, 40); x < 300; x = made.zones.back().right() + random.between(0, 3))
      made.zones.push_back({static_cast<ZoneKind>(random.between(0, 4)), x, random.between(32, 60)});
    const Course course = make_course(static_cast<Mode>(seed % mode_count), made);
    for (World world(course); !world.over();) {
      const Point from = world.bird.pixel();
      step(world, world.air.down * (from.y - 200) > 15);
      ASSERT_FALSE(world.terrain.overlaps(world.bird.pose, world.bird.pixel())) << seed;
      if (world.crash || world.bird.pixel().x == from.x) continue;
      ASSERT_EQ(course.made->tick_at(course.rules(), world.bird.pixel().x), world.tick) << seed;
    }
  }
}

}  // namespace
}  // namespace wingbeat::sim
