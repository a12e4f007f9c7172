#include "replay/flight.hpp"

#include <vector>

#include <gtest/gtest.h>

#include "tests/replay/runs.hpp"

namespace wingbeat::replay {
namespace {

using Ticks = std::vector<std::int32_t>;

TEST(Flight, ReplaysWhatWasPlayedLive) {
  for (sim::Seed seed = 0; seed < 40; ++seed) {
    const replay::Run live = testing::clumsy_run(seed, static_cast<sim::Mode>(seed % sim::mode_count));
    replay::Run unflown = live;
    unflown.result = {};
    EXPECT_EQ(fly(unflown), live) << "seed " << seed;
  }
}

TEST(Flight, BeginsWithAFlap) {
  EXPECT_EQ(fly({}).flaps, Ticks{0});
  EXPECT_EQ(fly({.flaps = {40}}), fly({.flaps = {0, 40}}));
}

TEST(Flight, TakesOneFlapATickAndNoneAfterTheCrash) {
  Flight flight({});
  flight.flap();
  EXPECT_TRUE(flight.step());
  EXPECT_FALSE(flight.step());
  flight.flap();
  flight.flap();
  EXPECT_TRUE(flight.step());
  flight.seek(sim::max_ticks);
  flight.flap();
  EXPECT_FALSE(flight.step());
  EXPECT_EQ(flight.run().flaps, (Ticks{0, 2}));
  EXPECT_EQ(flight.run().result.ticks, flight.world().tick);
}

TEST(Flight, DropsFlapsAfterTheCrash) { EXPECT_EQ(fly({.flaps = {0, 40, 5000}}).flaps, (Ticks{0, 40})); }

TEST(Flight, SeeksBackToTheSameMoment) {
  Flight straight(testing::example_run());
  straight.seek(100);
  Flight back(testing::example_run());
  back.seek(sim::max_ticks);
  back.seek(100);
  EXPECT_FALSE(back.world().crash);
  EXPECT_EQ(back.world().tick, 100);
  EXPECT_EQ(back.world().bird.centre, straight.world().bird.centre);
  EXPECT_EQ(back.last_flap(), 40);
  back.seek(sim::max_ticks);
  EXPECT_EQ(back.run(), testing::example_run());
}

}  // namespace
}  // namespace wingbeat::replay
