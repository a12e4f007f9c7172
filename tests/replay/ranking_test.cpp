#include "replay/ranking.hpp"

#include <vector>

#include <gtest/gtest.h>

namespace wingbeat::replay {
namespace {

TEST(Ranking, GoesBySpeedPointsFinishAndThenFewerFlapsOrALaterCrash) {
  using enum sim::Cause;
  const auto run = [](int speed, Result result, int flaps) {
    return replay::Run{.speed = speed, .flaps = std::vector<std::int32_t>(flaps), .result = result};
  };
  const std::vector best_first{run(100, {6, 900, finish}, 30), run(100, {5, 900, finish}, 11),
                               run(100, {5, 900, finish}, 12), run(100, {5, 900, ground}, 20),
                               run(100, {5, 800, pipe}, 2),    run(90, {6, 900, finish}, 9)};
  for (std::size_t a = 0; a < best_first.size(); ++a) {
    for (std::size_t b = 0; b < best_first.size(); ++b)
      EXPECT_EQ(ranks_above(best_first[a], best_first[b]), a < b);
  }
  EXPECT_EQ(merit_of(run(100, {5, 800, pipe}, 2)), merit_of(run(100, {5, 800, ground}, 9)));
}

}  // namespace
}  // namespace wingbeat::replay
