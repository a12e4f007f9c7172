#include "pilot/autopilot.hpp"

#include <cstdlib>

#include <gtest/gtest.h>

#include "replay/code.hpp"
#include "replay/flight.hpp"
#include "tests/pilot/air.hpp"

namespace wingbeat::pilot {
namespace {

/// Set WINGBEAT_ENDURANCE for the full sample, which takes a minute or two.
bool endurance() { return std::getenv("WINGBEAT_ENDURANCE") != nullptr; }

/// The real game judges every tick.
replay::Run fly_to(int score, sim::Mode mode, sim::Seed seed, Autopilot&& autopilot = {}) {
  replay::Flight flight({.course = {mode, seed}});
  const sim::World& world = flight.world();
  while (world.score < score) {
    const bool flap = autopilot.wants_flap(world);
    const bool hurried =
        flap && world.tick != 0 && (world.tick - flight.last_flap()) * 1000 < 125 * sim::ticks_per_second;
    if (flap) flight.flap();
    const Point from = world.bird.pixel();
    flight.step();
    if (hurried || world.crash || testing::air_during_tick(world, from) < 3) {
      ADD_FAILURE() << (hurried ? "hurried" : "too close") << " in " << world.rules().name << ", seed "
                    << seed << ", tick " << world.tick;
      break;
    }
  }
  return replay::fly(flight.run());
}

TEST(Autopilot, KeepsItsDistanceAtAHumanRate) {
  const int seeds = endurance() ? 1000 : 8;
  for (sim::Mode mode = 0; mode < sim::mode_count; ++mode) {
    for (sim::Seed seed = 0; seed < seeds; ++seed) EXPECT_GE(fly_to(200, mode, seed).result.score, 200);
  }
}

TEST(Autopilot, FliesALongRunThatVerifies) {
  const int score = endurance() ? 10'000 : 500;
  for (sim::Mode mode = 0; mode < sim::mode_count; ++mode) {
    const replay::Verdict reading = replay::verify(replay::encode(fly_to(score, mode, -sim::max_seed)));
    EXPECT_EQ(reading.fault, replay::Fault::none);
    EXPECT_GE(reading.run.result.score, score);
  }
}

TEST(Autopilot, SeldomFlapsInAHurry) {
  for (sim::Mode mode = 0; mode < sim::mode_count; ++mode) {
    const auto flaps = fly_to(300, mode, 1).flaps;
    std::size_t quick = 0;
    for (std::size_t i = 1; i < flaps.size(); ++i)
      quick += flaps[i] - flaps[i - 1] < sim::ticks_per_second / 5 ? 1 : 0;
    EXPECT_LT(quick * 30, flaps.size());
  }
}

TEST(Autopilot, StartsAfreshAtTickZero) {
  Autopilot used;
  for (sim::World world({1, 5}); world.score < 10 && !world.crash;) sim::step(world, used.wants_flap(world));
  EXPECT_EQ(fly_to(30, 0, 6, Autopilot(used)), fly_to(30, 0, 6));
}

TEST(Autopilot, FallsWhereNoWayLeadsOn) {
  sim::Rules rules = sim::modes[0];
  rules.gap = 20;
  sim::World world(rules, 1);
  Autopilot autopilot;
  while (!world.crash && world.tick < 1000) sim::step(world, autopilot.wants_flap(world));
  EXPECT_TRUE(world.crash);
}

TEST(Autopilot, FiftyClassicPointsFitIn300Characters) {
  for (sim::Seed seed = sim::max_seed - 9; seed <= sim::max_seed; ++seed) {
    EXPECT_LE(replay::encode(fly_to(50, 0, seed)).size(), 300U);
  }
}

}  // namespace
}  // namespace wingbeat::pilot
