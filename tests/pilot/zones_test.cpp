// The helpers that fly the real game, in each kind of zone.
#include <memory>
#include <optional>

#include <gtest/gtest.h>

#include "pilot/clearance.hpp"
#include "pilot/coach.hpp"
#include "pilot/fly_to.hpp"
#include "pilot/planner.hpp"
#include "pilot/practice.hpp"
#include "pilot/survival.hpp"
#include "tests/pilot/finishes.hpp"
#include "tests/support/made_courses.hpp"

namespace wingbeat::pilot {
namespace {

using sim::ZoneKind;

/// Eight gates, of which the second and third and the sixth and seventh stand in a zone.
sim::Course gates_in(std::optional<ZoneKind> kind, sim::Mode mode = 0) {
  const sim::Rules& rules = sim::modes[mode];
  testing::Lists course;
  for (int index = 0; const int middle : {200, 170, 220, 180, 230, 190, 160, 210}) {
    const int x = 300 + index * rules.spacing;
    course.obstacles.push_back(
        {index, x, middle - rules.gap / 2 - 8, middle + rules.gap / 2 + 8, sim::Layout::pair});
    if (kind && index % 4 == 1) course.zones.push_back({*kind, x - 80, 2 * rules.spacing});
    ++index;
  }
  return sim::make_course(mode, course);
}

class InZones : public ::testing::TestWithParam<ZoneKind> {};
INSTANTIATE_TEST_SUITE_P(Each, InZones,
                         ::testing::Values(ZoneKind::flip, ZoneKind::lift, ZoneKind::sink, ZoneKind::fast,
                                           ZoneKind::slow));

TEST_P(InZones, TheAutopilotAndThePlannerFinish) {
  for (const sim::Mode mode : {sim::Mode{0}, sim::Mode{1}}) {
    const sim::Course course = gates_in(GetParam(), mode);
    EXPECT_EQ(fly_to(99, {.course = course}, [](int) {}).result.cause, sim::Cause::finish);
    EXPECT_TRUE(
        find_plan(sim::World(course), {.steps = 1000, .step_ticks = 6, .keeps_clear = true}).finishes);
  }
}

TEST_P(InZones, NearlyEveryCrashGetsAdviceThatWorksAndAPracticeFromBeforeIt) {
  const sim::Course course = gates_in(GetParam());
  const auto safe = std::make_shared<const SafeFlaps>(find_safe_flaps(obstacle_corridor(course.obstacles())));
  int crashes = 0;
  int advised = 0;
  for (int seed = 0; crashes < 100; ++seed) {
    replay::Flight flight({.course = course});
    // Half of the players freeze at some point.
    const int freezes_at = seed % 2 == 0 ? 400 + 7 * seed : sim::max_ticks;
    for (SimulatedPlayer player(seed, 90, safe); !flight.world().over(); flight.step()) {
      if (flight.world().tick < freezes_at && player.wants_flap(flight.world())) flight.flap();
    }
    if (!flight.world().crash) continue;
    ++crashes;
    Coach coach(flight.run());
    coach.finish();
    if (!coach.advice()) continue;
    ++advised;
    replay::Flight better({.course = course, .flaps = coach.advice()->flaps});
    better.seek(flight.world().tick + min_flap_interval);
    EXPECT_FALSE(better.world().crash) << seed;
    EXPECT_LT(practice_for(flight.run(), coach.advice()).tick, flight.world().tick) << seed;
  }
  EXPECT_GE(advised, 98);
}

TEST(Flips, CostTheSimulatedPlayerAboutAsManyRoundsAsPlainAir) {
  const double plain = testing::finishing_chance(gates_in(std::nullopt), 60, 200);
  EXPECT_GT(plain, 0.2);
  EXPECT_GT(testing::finishing_chance(gates_in(ZoneKind::flip), 60, 200), 0.8 * plain);
}

TEST(Flips, ABirdThatFallsUpwardsCanBeSavedUntilItHitsTheCeilingButNotFromTheGround) {
  const sim::Course course =
      sim::make_course(0, {{{0, 900, 0, 400, sim::Layout::pair}}, {}, {{ZoneKind::flip, 0, 800}}});
  sim::World world(course);
  while (!crashes_without_flap(world, 2)) sim::step(world, false);
  EXPECT_TRUE(can_survive(world, 90));
  world.bird.centre.y = (sim::field_height - 22) * sim::units_per_pixel;
  world.bird.fall_speed = course.rules().flap_speed;
  EXPECT_FALSE(can_survive(world, 90));
}

}  // namespace
}  // namespace wingbeat::pilot
