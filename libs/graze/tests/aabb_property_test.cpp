// Seeded random cases. Scenes are a few units across, so that ties, corners and flush edges are the usual
// case.
#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numeric>
#include <vector>

#include <gtest/gtest.h>

#include "box_oracle.hpp"
#include "crawl.hpp"
#include "support.hpp"

namespace graze::test {
namespace {

template <class T>
struct Scene {
  Box<T> mover;
  Vec<T> delta;
  std::vector<Box<T>> walls;

  auto move() const { return aabb_move(mover, delta, walls); }

  friend std::ostream& operator<<(std::ostream& out, const Scene& scene) {
    out << scene.mover << " by " << scene.delta << " among";
    for (const Box<T>& wall : scene.walls) out << ' ' << wall;
    return out;
  }
};

Scene<int> small_scene(Random& random) {
  Scene<int> scene{random.box(4, 4), random.vec(6), {}};
  for (int count = random.between(1, 6); count > 0; --count) scene.walls.push_back(random.box(6, 6));
  return scene;
}

template <class T>
Scene<T> scaled(const Scene<int>& scene, T unit) {
  return {as(scene.mover, unit), as(scene.delta, unit), as(scene.walls, unit)};
}

/// The same area, cut into tiles at random.
std::vector<Box<int>> with_seams(std::vector<Box<int>> walls, Random& random) {
  for (std::size_t index = 0; index < walls.size(); ++index) {
    const Box<int> wall = walls[index];
    if (wall.width > 1 && random.one_in(2)) {
      const int cut = walls[index].width = random.between(1, wall.width - 1);
      walls.push_back({wall.left + cut, wall.top, wall.width - cut, wall.height});
    } else if (wall.height > 1) {
      const int cut = walls[index].height = random.between(1, wall.height - 1);
      walls.push_back({wall.left, wall.top + cut, wall.width, wall.height - cut});
    }
  }
  return random.shuffled(walls);
}

template <class T>
bool sweep_agrees(const Box<int>& mover, Vec<int> delta, const Box<int>& wall,
                  const std::optional<ExactHit>& exact, T unit) {
  const auto hit = aabb_sweep(as(mover, unit), as(delta, unit), as(wall, unit));
  if (!hit || !exact) return !hit && !exact;
  if (hit->normal != as<T>(exact->normal) || hit->overlap != Vec<T>{}) return false;
  if constexpr (std::integral<T>) {
    return hit->time.numerator * exact->denominator == exact->numerator * hit->time.denominator;
  } else {
    return hit->time == static_cast<T>(exact->numerator) / static_cast<T>(exact->denominator);
  }
}

TEST(Property, SweepMatchesExactFractionsInEveryType) {
  Random random(1);
  int hits = 0;
  for (int round = 0; round < 1'000'000; ++round) {
    const Box<int> mover = random.box(4, 4);
    const Box<int> wall = random.box(4, 4);
    const Vec<int> delta = random.vec(8);
    ASSERT_EQ(aabb_overlaps(mover, wall), inside(mover, wall)) << mover << wall;
    if (inside(mover, wall)) {
      const auto hit = aabb_sweep(mover, delta, wall);
      ASSERT_TRUE(hit && hit->time.numerator == 0 && hit->overlap == aabb_resolve(mover, wall))
          << mover << wall;
      continue;
    }
    const auto exact = exact_sweep(mover, delta, wall);
    hits += exact ? 1 : 0;
    ASSERT_TRUE(sweep_agrees(mover, delta, wall, exact, 1) &&
                sweep_agrees(mover, delta, wall, exact, 0.25F) &&
                sweep_agrees(mover, delta, wall, exact, 0.25))
        << mover << delta << wall;
  }
  EXPECT_GT(hits, 100'000);
}

TEST(Property, SweepIsExactOverAllOfInt32) {
  Random random(2);
  // Next to multiples of 2^29, where times are equal or differ in their last bits.
  const auto number = [&](std::int64_t low, std::int64_t high) {
    const std::int64_t near = std::int64_t{random.between(-4, 4)} * (1 << 29) + random.between(-1, 1);
    return static_cast<int>(std::clamp(near, low, high));
  };
  constexpr std::int64_t min = std::numeric_limits<int>::min();
  constexpr std::int64_t max = std::numeric_limits<int>::max();
  const auto box = [&] {
    const Vec<int> at{number(min, max - 1), number(min, max - 1)};
    return Box{at.x, at.y, number(1, std::min(max, max - at.x)), number(1, std::min(max, max - at.y))};
  };
  int hits = 0;
  for (int round = 0; round < 300'000; ++round) {
    const Box<int> mover = box();
    const Box<int> wall = box();
    const Vec<int> delta{number(min, max), number(min, max)};
    if (inside(mover, wall)) continue;
    const auto exact = exact_sweep(mover, delta, wall);
    hits += exact ? 1 : 0;
    ASSERT_TRUE(sweep_agrees(mover, delta, wall, exact, 1)) << mover << delta << wall;
  }
  EXPECT_GT(hits, 3'000);
}

TEST(Property, ResolveIsTheShortestPush) {
  Random random(3);
  for (int round = 0; round < 50'000; ++round) {
    const Box<int> mover = random.box(2, 5);
    const Box<int> wall = random.box(2, 7);
    ASSERT_EQ(aabb_resolve(mover, wall), inside(mover, wall) ? searched_push(mover, {wall}) : std::nullopt)
        << mover << wall;
  }
}

/// Whether the hit's wall is one that a mover ending at `box` is level with, on the side that the hit says.
bool names_its_face(const Box<int>& box, Vec<int> normal, const Box<int>& wall) {
  if (normal.x != 0) return box.left == (normal.x < 0 ? wall.left - box.width : wall.left + wall.width);
  return box.top == (normal.y < 0 ? wall.top - box.height : wall.top + wall.height);
}

bool hits_agree(const Scene<int>& scene, Vec<int> push, const CrawledMove& expected) {
  Vec<int> pushed{};
  std::size_t stops = 0;
  for (const auto& hit : scene.move().hits) {
    const Box<int>& wall = scene.walls.at(hit.wall);
    if (hit.overlap != Vec{0, 0}) {
      pushed = {pushed.x + hit.overlap.x, pushed.y + hit.overlap.y};
      if (!inside(shifted(shifted(scene.mover, push), as(hit.normal, -1)), wall)) return false;
    } else {
      const Touch& stop = expected.turns.at(stops++);
      if (hit.normal != stop.normal || static_cast<double>(hit.time) != stop.time) return false;
      if (!names_its_face(expected.box, hit.normal, wall)) return false;
    }
  }
  return pushed == push && stops == expected.turns.size();
}

TEST(Property, MoveMatchesACrawlWhateverTheTypeOrderAndSeams) {
  Random random(4);
  int stuck = 0;
  int two_stops = 0;
  for (int round = 0; round < 80'000; ++round) {
    const Scene<int> scene = small_scene(random);
    const auto push = inside(scene.mover, scene.walls) ? searched_push(scene.mover, scene.walls) : Vec{0, 0};
    const CrawledMove expected =
        push ? Crawl(shifted(scene.mover, *push), scene.delta, solid(scene.walls)).run()
             : CrawledMove{scene.mover};
    stuck += push ? 0 : 1;
    two_stops += expected.turns.size() == 2 ? 1 : 0;

    // A seam can only show that a push would lead through a wall that the mover is not in.
    Scene<int> tiled{scene.mover, scene.delta, with_seams(scene.walls, random)};
    if (push && leaps(scene.mover, *push, tiled.walls)) tiled.walls = random.shuffled(scene.walls);
    ASSERT_EQ(scene.move().box, expected.box) << scene;
    ASSERT_EQ(scene.move().stuck, !push) << scene;
    ASSERT_EQ(tiled.move().box, expected.box) << tiled;
    ASSERT_TRUE(hits_agree(tiled, push.value_or(Vec{0, 0}), expected)) << tiled;
    ASSERT_EQ(scaled(tiled, 0.25F).move().box, as(expected.box, 0.25F)) << tiled;
    ASSERT_EQ(scaled(tiled, 0.25).move().box, as(expected.box, 0.25)) << tiled;
    ASSERT_EQ(scaled(tiled, 1 << 26).move().box, as(expected.box, 1 << 26)) << tiled;
  }
  EXPECT_GT(stuck, 200);
  EXPECT_GT(two_stops, 800);
}

TEST(Property, NoPushEndsBeyondAWallThatTheMoverWasNotIn) {
  Random random(8);
  int long_pushes = 0;
  for (int round = 0; round < 40'000; ++round) {
    Scene<int> scene = small_scene(random);
    scene.delta = {};
    scene.walls.push_back(
        {scene.mover.left - 4, scene.mover.top - 4, random.between(5, 12), random.between(5, 12)});
    if (random.one_in(2)) scene.walls = with_seams(scene.walls, random);
    const Box<int> end = scene.move().box;
    const Vec<int> push{end.left - scene.mover.left, end.top - scene.mover.top};
    long_pushes += std::abs(push.x) > end.width || std::abs(push.y) > end.height ? 1 : 0;
    ASSERT_FALSE(leaps(scene.mover, push, scene.walls)) << scene;
    ASSERT_EQ(scaled(scene, 0.25F).move().box, as(end, 0.25F)) << scene;
  }
  EXPECT_GT(long_pushes, 4'000);
}

TEST(Property, TheNearbyWallsThatTheManualNamesAreEnough) {
  Random random(9);
  std::size_t left_out = 0;
  for (int round = 0; round < 10'000; ++round) {
    constexpr int largest = 6;
    Scene<int> scene{random.box(4, 4), random.vec(3), {}};
    for (int count = 0; count < 150; ++count) scene.walls.push_back(random.box(24, largest));
    const auto [left, top, width, height] =
        graze::aabb_union({scene.mover, shifted(scene.mover, scene.delta)});
    const int room = scene.mover.width + scene.mover.height + largest;
    Scene<int> near = scene;
    left_out += std::erase_if(near.walls, [&](const Box<int>& wall) {
      return !inside(wall, Box{left - room, top - room, width + 2 * room, height + 2 * room});
    });
    ASSERT_EQ(near.move().box, scene.move().box) << scene;
  }
  EXPECT_GT(left_out, 500'000U);
}

template <class T>
bool contains(const Box<T>& outer, const Box<T>& inner) {
  return outer.left <= inner.left && outer.left + outer.width >= inner.left + inner.width &&
         outer.top <= inner.top && outer.top + outer.height >= inner.top + inner.height;
}

template <class T>
bool pair_queries_hold(const Scene<T>& scene, const Box<T>& wall) {
  const auto push = aabb_resolve(scene.mover, wall);
  const auto hit = aabb_sweep(scene.mover, scene.delta, wall);
  return !inside(shifted(scene.mover, push.value_or(Vec<T>{})), wall) &&
         (hit ? hit->time >= 0 && hit->time <= 1 : !inside(shifted(scene.mover, scene.delta), wall)) &&
         contains(aabb_union(scene.walls), wall);
}

// With units like 0.1, edges that were meant to be flush miss each other by a last digit, either way.
template <class T>
void check_rounding_never_traps() {
  Random random(5);
  for (int round = 0; round < 150'000; ++round) {
    Scene<int> exact = small_scene(random);
    exact.delta = as(exact.delta, random.pick(std::array{1, 1, 3, 1'000'000}));
    const Vec<int> far = random.vec(random.pick(std::array{0, 10, 5'000}));
    exact.mover = shifted(exact.mover, far);
    for (Box<int>& wall : exact.walls) wall = shifted(wall, far);
    const auto scene = scaled(exact, static_cast<T>(random.pick(std::array{0.1, 0.7, 1.0 / 3, 1e-20, 1e20})));

    const auto moved = scene.move();
    ASSERT_TRUE(moved.stuck ? inside(scene.mover, scene.walls) : !inside(moved.box, scene.walls)) << scene;
    ASSERT_EQ(aabb_move(scene.mover, scene.delta, random.shuffled(scene.walls)).box, moved.box) << scene;
    ASSERT_TRUE(std::is_sorted(moved.hits.begin(), moved.hits.end(), [](const auto& a, const auto& b) {
      return a.time < b.time;
    })) << scene;
    ASSERT_TRUE(pair_queries_hold(scene, scene.walls[0])) << scene;
  }
}

TEST(Property, FloatRoundingNeverTraps) { check_rounding_never_traps<float>(); }
TEST(Property, DoubleRoundingNeverTraps) { check_rounding_never_traps<double>(); }

TEST(Property, UnionIsTight) {
  Random random(6);
  for (int round = 0; round < 20'000; ++round) {
    const auto walls = small_scene(random).walls;
    const auto holds_all = [&](const Box<int>& box) {
      return std::ranges::all_of(walls, [&](const Box<int>& wall) { return contains(box, wall); });
    };
    const auto [x, y, w, h] = aabb_union(walls);
    ASSERT_TRUE(holds_all({x, y, w, h}));
    ASSERT_FALSE(holds_all({x + 1, y, w, h}) || holds_all({x, y + 1, w, h}) || holds_all({x, y, w - 1, h}) ||
                 holds_all({x, y, w, h - 1}));
  }
}

/// A closed room of 10 by 8 tiles, a quarter of them solid, with the tile at (1, 1) open.
std::vector<Box<int>> tile_map(Random& random, Vec<int> origin) {
  std::vector<Box<int>> tiles;
  for (int y = 0; y < 8; ++y) {
    for (int x = 0; x < 10; ++x) {
      const bool border = x == 0 || x == 9 || y == 0 || y == 7;
      if (border || (x + y > 2 && random.one_in(4))) tiles.push_back({origin.x + x, origin.y + y, 1, 1});
    }
  }
  return tiles;
}

/// Whether each axis either moved in full or was stopped by a wall that is really there. The mover may lose
/// ground only to a wall that it would overlap if it went a little farther; a seam's neighbour is not one.
template <class T>
bool moved_freely(const Scene<T>& scene, T little) {
  const auto moved = scene.move();
  const Box<T> unhindered = shifted(scene.mover, scene.delta);
  Vec<bool> stopped{false, false};
  for (const auto& hit : moved.hits) {
    if (hit.overlap != Vec<T>{}) return false;
    (hit.normal.x != 0 ? stopped.x : stopped.y) = true;
    // A mover may slide off the wall that stopped it, so look beside the whole of its slide.
    Box<T> slide = moved.box;
    (hit.normal.x != 0 ? slide.top : slide.left) = hit.normal.x != 0 ? scene.mover.top : scene.mover.left;
    const Box<T> lane = graze::aabb_union({slide, moved.box});
    const Box<T> pressed = shifted(lane, {-hit.normal.x * little, -hit.normal.y * little});
    const Box<T> corner = shifted(pressed, {scene.delta.x < 0 ? -little : little, 0});
    const Box<T>& wall = scene.walls[hit.wall];
    if (!inside(pressed, wall) && (hit.normal.x != 0 || !inside(corner, wall))) return false;
  }
  const auto blocked = [&](Vec<T> step) { return inside(shifted(scene.mover, step), scene.walls); };
  const bool pressing_down = scene.delta.y > 0 && blocked({0, little});
  const bool pressing_aside = scene.delta.x != 0 && blocked({scene.delta.x < 0 ? -little : little, 0});
  // Along a floor or a wall with nothing in the way, seams must cost nothing.
  if (pressing_down && !blocked({scene.delta.x, 0}) && moved.box.top == scene.mover.top &&
      moved.box.left != unhindered.left)
    return false;
  if (pressing_aside && !blocked({0, scene.delta.y}) && moved.box.top != unhindered.top) return false;
  return (stopped.x || moved.box.left == unhindered.left) && (stopped.y || moved.box.top == unhindered.top);
}

template <class T>
void check_platformer(T tile) {
  Random random(7);
  const auto sixteenths = [&](int count) { return static_cast<T>(count) * tile / 16; };
  const T little = std::integral<T> ? 1 : tile / 1000;
  int jumps = 0;
  for (int map = 0; map < 100; ++map) {
    const Vec<int> origin = random.vec(20);
    Scene<T> scene{{sixteenths(origin.x * 16 + 17), sixteenths(origin.y * 16 + 17),
                    sixteenths(random.between(4, 14)), sixteenths(random.between(4, 14))},
                   {},
                   as(tile_map(random, origin), tile)};
    const Box<T> room = aabb_union(scene.walls);
    const auto reordered = random.shuffled(scene.walls);
    for (int step = 0; step < 1'000; ++step) {
      if (random.one_in(12)) scene.delta.x = sixteenths(random.between(-4, 4));
      scene.delta.y = std::min(scene.delta.y + sixteenths(1), sixteenths(12));

      const auto moved = scene.move();
      ASSERT_TRUE(!moved.stuck && !inside(moved.box, scene.walls) && contains(room, moved.box)) << scene;
      ASSERT_TRUE(moved_freely(scene, little)) << scene;
      ASSERT_EQ(aabb_move(scene.mover, scene.delta, reordered).box, moved.box) << scene;

      scene.mover = moved.box;
      for (const auto& hit : moved.hits) {
        const bool jump = hit.normal.y < 0 && random.one_in(6);
        if (hit.normal.y != 0) scene.delta.y = jump ? -sixteenths(random.between(4, 11)) : 0;
        jumps += jump ? 1 : 0;
      }
    }
  }
  EXPECT_GT(jumps, 3'000);
}

TEST(Platformer, IntegerTilesOf16) { check_platformer(16); }
TEST(Platformer, FloatTilesOf16) { check_platformer(16.0F); }
TEST(Platformer, DoubleTilesOf16) { check_platformer(16.0); }
TEST(Platformer, FloatTilesOfATenth) { check_platformer(0.1F); }
TEST(Platformer, DoubleTilesOfATenth) { check_platformer(0.1); }

}  // namespace
}  // namespace graze::test
