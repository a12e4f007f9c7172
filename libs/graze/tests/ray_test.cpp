#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <optional>
#include <vector>

#include <gtest/gtest.h>

#include "support.hpp"

namespace graze::test {
namespace {

TEST(Ray, CannotSlipAlongASeamOrBetweenCorners) {
  EXPECT_EQ(ray_cast(Vec{0, 16}, {99, 0}, {{32, 0, 16, 16}, {32, 16, 16, 16}})->point, (Vec{32, 16}));
  EXPECT_EQ(ray_cast(Vec{16.F, 99}, {0, -99}, {{0, 0, 16, 16}, {16, 0, 16, 16}})->normal, (Vec{0.F, 1}));
  EXPECT_EQ(ray_cast(Vec{0, 0}, {32, 32}, {{16, 0, 16, 16}, {0, 16, 16, 16}})->point, (Vec{16, 16}));
  EXPECT_EQ(ray_cast(Vec{0, 32}, {32, -32}, {{0, 0, 16, 16}, {16, 16, 16, 16}})->point, (Vec{16, 16}));
}

TEST(Ray, ASeamHasTheNormalOfItsFace) {
  const std::vector<Box<int>> wall{{16, 16, 16, 16}, {16, 0, 16, 16}};
  EXPECT_EQ(ray_cast({0, 0}, {32, 32}, wall)->normal, (Vec{-1, 0}));
  EXPECT_EQ(ray_cast({16, 16}, {32, 32}, wall)->normal, (Vec{-1, 0}));
}

TEST(Ray, ARicochetLeavesTheWallThatItStartsOn) {
  const std::vector<Box<float>> floor{{0, 0.7F, 9, 1}};
  const auto hit = ray_cast({0.1F, 0}, {1, 1.1F}, floor);
  EXPECT_FALSE(ray_cast(hit->point, {1, -1.1F}, floor));
  EXPECT_EQ(ray_cast(hit->point, {1, 1.1F}, floor)->time, 0);
}

TEST(Ray, IsExactAtTheEdgesOfInt32) {
  constexpr int max = std::numeric_limits<int>::max();
  // At x = max - 1 the ray is at y = max - 2 + 1 / max, which no double tells from max - 2.
  EXPECT_FALSE(ray_cast(Vec{0, 0}, {max, max - 1}, {{max - 1, 0, 1, max - 2}}));
  EXPECT_EQ(ray_cast(Vec{0, 0}, {max, max - 1}, {{max - 1, 0, 1, max - 1}})->point, (Vec{max - 1, max - 2}));
}

/// When a small ray first meets each wall, found by crawling through a magnified scene.
struct CrawledRay {
  int ticks;
  std::vector<std::optional<int>> met;

  CrawledRay(Vec<int> from, Vec<int> delta, const std::vector<Wall<int>>& walls)
      : ticks(2 * std::max(std::abs(delta.x), 1) * std::max(std::abs(delta.y), 1)) {
    for (const Wall<int>& wall : as(walls, ticks)) {
      const auto y_at = [&](int tick) { return from.y * ticks + delta.y * tick; };
      const auto touches = [&, box = wall.box](int tick) {
        const int x = from.x * ticks + delta.x * tick;
        return x >= box.left && x <= box.left + box.width && y_at(tick) >= box.top &&
               y_at(tick) <= box.top + box.height;
      };
      int tick = touches(0) && !touches(1) ? 1 : 0;
      while (tick <= ticks && !touches(tick)) ++tick;
      const bool lands = delta.y > 0 && y_at(tick) == wall.box.top;
      const bool counts = wall.response != Response::ignore && (wall.response != Response::one_way || lands);
      met.push_back(tick <= ticks && counts ? std::optional(tick) : std::nullopt);
    }
  }
};

template <class T>
bool is_placed(const RayHit<T>& hit, const Box<T>& wall, Vec<int> from, Vec<int> delta, double time, T unit) {
  const auto axis_fits = [&](T point, T normal, T start, T size, int origin, int speed) {
    const bool on_face = (normal < 0) == (speed > 0) && point == (speed > 0 ? start : start + size);
    const double slack = std::integral<T> ? 0.99 : 1e-5;
    return (normal == 0 || on_face) &&
           std::abs(static_cast<double>(point) / unit - (origin + speed * time)) < slack;
  };
  return static_cast<float>(hit.time) == static_cast<float>(time) && (hit.normal != Vec<T>{} || time == 0) &&
         axis_fits(hit.point.x, hit.normal.x, wall.left, wall.width, from.x, delta.x) &&
         axis_fits(hit.point.y, hit.normal.y, wall.top, wall.height, from.y, delta.y);
}

template <class T>
bool ray_agrees(Vec<int> from, Vec<int> delta, const std::vector<Wall<int>>& walls, T unit) {
  const CrawledRay exact(from, delta, walls);
  const auto scaled = as(walls, unit);
  std::vector<RayHit<T>> hits;
  const auto stop = ray_cast(as(from, unit), as(delta, unit), scaled, Keep<RayHit<T>>{hits});

  int end = exact.ticks + 1;
  for (std::size_t wall = 0; wall < walls.size(); ++wall) {
    if (exact.met[wall] && walls[wall].response != Response::cross) end = std::min(end, *exact.met[wall]);
  }
  if (stop ? exact.met[stop->wall] != end || walls[stop->wall].response == Response::cross
           : end <= exact.ticks)
    return false;
  for (std::size_t wall = 0; wall < walls.size(); ++wall) {
    const auto times = std::ranges::count(hits, wall, &RayHit<T>::wall);
    const int tick = exact.met[wall].value_or(exact.ticks + 1);
    const bool crossed = walls[wall].response == Response::cross;
    // What is level with the wall that stops the ray is hidden, unless the ray starts in it.
    const bool either = crossed && tick == 0 && end == 0;
    if (!either && times != (crossed && tick < end ? 1 : 0)) return false;
  }
  if (stop) hits.push_back(*stop);
  return std::ranges::is_sorted(hits, {}, &RayHit<T>::time) &&
         std::ranges::all_of(hits, [&](const RayHit<T>& hit) {
           return is_placed(hit, scaled[hit.wall].box, from, delta,
                            static_cast<double>(*exact.met[hit.wall]) / exact.ticks, unit);
         });
}

TEST(Ray, MatchesACrawlWhateverTheTypeAndOrder) {
  Random random(13);
  int hits = 0;
  for (int round = 0; round < 40'000; ++round) {
    const Vec<int> from = random.vec(7);
    const Vec<int> delta = random.vec(9);
    const auto walls = random.walls(6);
    ASSERT_TRUE(ray_agrees(from, delta, walls, 1) && ray_agrees(from, delta, walls, 1 << 27) &&
                ray_agrees(from, delta, walls, 0.25F) && ray_agrees(from, delta, walls, 0.25))
        << from << delta << walls;
    const auto shuffled = random.shuffled(walls);
    const auto hit = ray_cast(from, delta, walls);
    const auto again = ray_cast(from, delta, shuffled);
    ASSERT_TRUE(hit ? again && again->point == hit->point && again->normal == hit->normal : !again)
        << from << delta << walls;
    hits += hit && hit->time.numerator > 0 ? 1 : 0;
  }
  EXPECT_GT(hits, 4'000);
}

TEST(Query, FindsWhatAskingEachWallFinds) {
  Random random(14);
  std::size_t total = 0;
  for (int round = 0; round < 5'000; ++round) {
    const auto walls = as(random.walls(8), 0.1F);
    const Box<float> area = as(random.box(6, 4), 0.1F);
    std::vector<std::size_t> overlapped;
    std::vector<std::size_t> containing;
    for (std::size_t wall = 0; wall < walls.size(); ++wall) {
      if (walls[wall].response == Response::ignore) continue;
      if (aabb_overlaps(area, walls[wall].box)) overlapped.push_back(wall);
      if (aabb_contains(walls[wall].box, {area.left, area.top})) containing.push_back(wall);
    }
    std::vector<std::size_t> found;
    ASSERT_EQ(aabb_query(area, walls, Keep<std::size_t>{found}), overlapped.size());
    ASSERT_EQ(std::exchange(found, {}), overlapped);
    ASSERT_EQ(point_query({area.left, area.top}, walls, Keep<std::size_t>{found}), containing.size());
    ASSERT_EQ(found, containing);
    total += containing.size();
  }
  EXPECT_GT(total, 500U);
}

}  // namespace
}  // namespace graze::test
