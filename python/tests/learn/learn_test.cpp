// python/tests checks the environment as its users meet it. This checks it against the simulation's own
// masks.
#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <vector>

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "learn/batch.hpp"
#include "pilot/fly_to.hpp"
#include "replay/code.hpp"
#include "sim/masks.hpp"

namespace wingbeat::learn {
namespace {

/// Every `stride`th tick of a flight to 20 points, and its crash.
std::vector<Episode> moments(sim::Mode mode, int stride) {
  const replay::Run run = pilot::fly_to(20, {.course = {mode, 7, &ruleset()}}, [](int) {});
  Episode episode({.frame_skip = 1}, run.course);
  std::vector<Episode> kept;
  while (!episode.over()) {
    episode.step(std::ranges::binary_search(run.flaps, episode.world().tick));
    if (episode.steps() % stride == 0 || episode.over()) kept.push_back(episode);
  }
  EXPECT_EQ(episode.run(), run);
  return kept;
}

/// Looks at one pixel at a time.
class Solids {
 public:
  explicit Solids(const sim::World& world) : style_(static_cast<std::size_t>(world.rules().style)) {
    const sim::ObstacleSequence& obstacles = world.terrain.obstacles;
    const int x = world.bird.pixel().x;
    for (sim::Obstacle each = obstacles.first(); each.x < x + 700; each = obstacles.after(each)) {
      if (each.x > x - 150) near_.push_back(world.terrain.placed(each));
    }
  }

  bool at(int x, int y) const {
    if (y < 0 || y >= sim::field_height) return true;
    for (const sim::Obstacle& each : near_) {
      if (x < each.x || x >= each.x + assets::obstacle_width) continue;
      return (each.has_upper() && masks_.uppers[style_].at(x - each.x, y - each.upper().top)) ||
             (each.has_lower() && masks_.lowers[style_].at(x - each.x, y - each.lower().top));
    }
    return false;
  }

  /// Walks the ray from pixel to pixel.
  double distance(Point from, double degrees_down) const {
    const double dx = std::cos(degrees_down * std::numbers::pi / 180);
    const double dy = std::abs(std::sin(degrees_down * std::numbers::pi / 180));
    double way = 0;
    for (int columns = 0, rows = 0; way < lidar_reach;) {
      if (at(from.x + columns, degrees_down > 0 ? from.y + rows : from.y - 1 - rows)) return way;
      way = (columns + 1) / dx < (rows + 1) / dy ? ++columns / dx : ++rows / dy;
    }
    return lidar_reach;
  }

 private:
  const sim::Masks& masks_ = ruleset().masks();
  std::size_t style_;
  std::vector<sim::Obstacle> near_;
};

class EachMode : public testing::TestWithParam<int> {
 protected:
  static sim::Mode mode() { return static_cast<sim::Mode>(GetParam()); }
};

INSTANTIATE_TEST_SUITE_P(Learn, EachMode, testing::Range(0, static_cast<int>(ruleset().modes.size())));

TEST_P(EachMode, RaysStopAtTheFirstSolidPixel) {
  for (const Episode& episode : moments(mode(), 97)) {
    Lidar lidar;
    observe(episode, lidar);
    const Solids solids(episode.world());
    for (int ray = 0; ray < 180; ++ray) {
      ASSERT_NEAR(lidar[ray] * lidar_reach, solids.distance(episode.world().bird.pixel(), ray - 89.5), 0.01)
          << "ray " << ray << " at tick " << episode.world().tick;
    }
  }
}

TEST_P(EachMode, EachCellCountsTheSolidAndBirdPixelsInIt) {
  for (const Episode& episode : moments(mode(), 397)) {
    const Solids solids(episode.world());
    const Point centre = episode.world().bird.pixel();
    const graze::Mask& bird = ruleset().masks().birds[episode.world().bird.pose];
    Pixels expected{};
    for (int row = 0; row < 420; ++row) {
      for (int column = 0; column < 420; ++column) {
        const int y = row - 10;
        const int grey = (solids.at(centre.x - 32 + column, y) ? 5 : 0) +
                         (column < 48 && bird.at(column - 16, y - centre.y + 16) ? 10 : 0);
        expected[row / 5 * 84 + column / 5] += static_cast<std::uint8_t>(grey);
      }
    }
    Pixels pixels;
    observe(episode, pixels);
    ASSERT_TRUE(pixels == expected) << "at tick " << episode.world().tick;
  }
}

TEST_P(EachMode, FeaturesPointAtTheEdgesOfBothGaps) {
  for (const Episode& episode : moments(mode(), 13)) {
    Features features;
    observe(episode, features);
    const Solids solids(episode.world());
    const double x = 1.0 * episode.world().bird.centre.x / sim::units_per_pixel;
    const double y = sim::field_height - 100.0 * features[0];
    for (const int first : {4, 9}) {
      const auto middle =
          static_cast<int>(std::lround(x + 100.0 * features[first])) + assets::obstacle_width / 2;
      const auto top = static_cast<int>(std::lround(y - 100.0 * features[first + 1]));
      const auto bottom = static_cast<int>(std::lround(y - 100.0 * features[first + 2]));
      ASSERT_TRUE(solids.at(middle, top - 1) && !solids.at(middle, top)) << episode.world().tick;
      ASSERT_TRUE(solids.at(middle, bottom) && !solids.at(middle, bottom - 1)) << episode.world().tick;
    }
  }
}

TEST_P(EachMode, TheLongestFirstStepIsSurvived) {
  EXPECT_FALSE(Episode({.frame_skip = max_frame_skip}, {mode(), 1, &ruleset()}).world().over());
}

/// All that a batch gives in 60 steps of random flaps.
std::string transcript(const ObservationType& observation_type, int threads) {
  constexpr std::size_t count = 301;
  const Task task{{.endless_step_limit = 25}, &observation_type, 2};
  const CourseSet courses(0);
  Batch batch(task, courses.at(0), count, threads);
  for (std::uint32_t index = 0; index < count; ++index) {
    batch.generators()[index] = Generator({&index, 1});
    batch.environments()[index].restart(courses.choose(index));
  }

  std::vector<std::byte> observations(count * task.observation_bytes());
  std::array<std::int64_t, count> actions{};
  std::array<std::int64_t, count> scores{};
  std::array<bool, count> finished{};
  std::array<sim::Seed, count> seeds{};
  std::array<double, count> rewards{};
  std::array<bool, count> terminated{};
  std::array<bool, count> truncated{};
  Random random(1);
  std::string all;
  for (int step = 0; step < 60; ++step) {
    for (std::int64_t& action : actions) action = random.between(0, 1);
    batch.step(actions, &courses, {observations.data(), scores.data(), finished.data(), seeds.data()},
               {rewards.data(), terminated.data(), truncated.data()});
    batch.for_each_replay([&](std::size_t /*index*/, const std::string& code) { all += code + ' '; });
  }
  return all.append(reinterpret_cast<const char*>(observations.data()), observations.size());
}

TEST(Batch, ThreadsChangeNothing) {
  const ObservationType& pixels = observation_types.back();
  const std::string alone = transcript(pixels, 1);
  EXPECT_EQ(replay::verify(alone.substr(0, alone.find(' '))).fault, replay::Fault::none);
  EXPECT_TRUE(transcript(pixels, 3) == alone);
}

}  // namespace
}  // namespace wingbeat::learn
