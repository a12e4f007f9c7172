// Inputs on which swept-box code commonly goes wrong, and each documented edge rule.
#include <algorithm>
#include <limits>
#include <tuple>
#include <vector>

#include <gtest/gtest.h>

#include "support.hpp"

namespace graze::test {
namespace {

constexpr Box<int> b{0, 0, 10, 10};
constexpr int int_min = std::numeric_limits<int>::min();
constexpr int int_max = std::numeric_limits<int>::max();

template <class Check>
void in_every_type(Check check) {
  check(1);
  check(1.0F);
  check(1.0);
}

void expect_hit(Box<int> mover, Vec<int> delta, Box<int> wall, double time, Vec<int> normal,
                Vec<int> overlap = {}) {
  in_every_type([&]<class T>(T unit) {
    const auto hit = aabb_sweep(as(mover, unit), as(delta, unit), as(wall, unit));
    ASSERT_TRUE(hit) << wall;
    EXPECT_EQ(static_cast<float>(hit->time), static_cast<float>(time));
    EXPECT_EQ(std::pair(hit->normal, hit->overlap), std::pair(as(normal, unit), as(overlap, unit)));
  });
}

void expect_miss(Box<int> mover, Vec<int> delta, Box<int> wall) {
  in_every_type(
      [&](auto unit) { EXPECT_FALSE(aabb_sweep(as(mover, unit), as(delta, unit), as(wall, unit))) << wall; });
}

/// `end` is nothing for a mover that is stuck.
template <class T>
void expect_in_every_order(Box<T> mover, Vec<T> delta, std::vector<Box<T>> walls, std::optional<Vec<T>> end) {
  const auto before = [](const Box<T>& p, const Box<T>& q) {
    return std::tie(p.left, p.top) < std::tie(q.left, q.top);
  };
  const Box<T> expected = end ? Box{end->x, end->y, mover.width, mover.height} : mover;
  std::sort(walls.begin(), walls.end(), before);
  do {
    const auto moved = aabb_move(mover, delta, walls);
    EXPECT_EQ(moved.box, expected);
    EXPECT_EQ(moved.stuck, !end);
  } while (std::next_permutation(walls.begin(), walls.end(), before));
}

void expect_move(Box<int> mover, Vec<int> delta, const std::vector<Box<int>>& walls,
                 std::optional<Vec<int>> end) {
  in_every_type([&](auto unit) {
    expect_in_every_order(as(mover, unit), as(delta, unit), as(walls, unit),
                          end ? std::optional(as(*end, unit)) : std::nullopt);
  });
}

TEST(Overlaps, TouchingDoesNotCount) {
  EXPECT_TRUE(aabb_overlaps(b, {9, 9, 10, 10}));
  EXPECT_FALSE(aabb_overlaps(b, {10, 0, 10, 10}));
  EXPECT_FALSE(aabb_resolve(b, {10, 10, 10, 10}));
}

TEST(Contains, HasItsLeftAndTopEdges) {
  in_every_type([](auto unit) {
    for (int x = -1; x < 4; ++x) {
      for (int y = -1; y < 4; ++y) {
        EXPECT_EQ(aabb_contains(as(Box{0, 1, 2, 2}, unit), as(Vec{x, y}, unit)),
                  (x == 0 || x == 1) && (y == 1 || y == 2));
      }
    }
  });
  EXPECT_FALSE(aabb_contains(Box{0.F, 0, 1, 1}, {std::numeric_limits<float>::quiet_NaN(), 0}));
  EXPECT_FALSE(aabb_contains(Box{1, 0, int_max, 1}, {5, 0}));
}

TEST(Resolve, TiesGoToYThenUpOrLeft) {
  EXPECT_EQ(aabb_resolve(b, {8, 7, 10, 10}), (Vec{-2, 0}));
  EXPECT_EQ(aabb_resolve(b, {8, -8, 10, 10}), (Vec{0, 2}));
  EXPECT_EQ(aabb_resolve(b, b), (Vec{0, -10}));
  EXPECT_EQ(aabb_resolve(b, {0, -50, 10, 100}), (Vec{-10, 0}));
}

TEST(Sweep, DoesNotTunnel) { expect_hit(b, {0, 900}, {0, 100, 1000, 1}, 0.1, {0, -1}); }
TEST(Sweep, ExactCornerIsVertical) { expect_hit(b, {20, 20}, {20, 20, 10, 10}, 0.5, {0, -1}); }
TEST(Sweep, EndingFlushHitsAtOne) { expect_hit(b, {10, 0}, {20, 0, 10, 10}, 1, {-1, 0}); }
TEST(Sweep, PressingOnAFaceHitsAtZero) { expect_hit(b, {3, 1}, {0, 10, 50, 10}, 0, {0, -1}); }
TEST(Sweep, StartingInsideGivesThePush) { expect_hit(b, {0, -50}, {-50, 7, 99, 9}, 0, {0, -1}, {0, -3}); }
TEST(Sweep, LeavingAFaceMisses) { expect_miss(b, {0, -5}, {0, 10, 50, 10}); }
TEST(Sweep, SlidingAlongAFaceMisses) { expect_miss(b, {30, 0}, {15, 10, 50, 10}); }
TEST(Sweep, GrazingACornerMisses) { expect_miss(b, {20, -20}, {20, 0, 10, 10}); }
TEST(Sweep, RestingMisses) { expect_miss(b, {0, 0}, {10, 0, 10, 10}); }

TEST(Move, SeamInAWall) { expect_move(b, {1, 5}, {{10, 10, 10, 10}, {10, 0, 10, 10}}, Vec{0, 5}); }
TEST(Move, SeamInAFloor) { expect_move(b, {5, 1}, {{-90, 10, 100, 10}, {10, 10, 10, 10}}, Vec{5, 0}); }
TEST(Move, SunkWalking) { expect_move({0, 1, 10, 10}, {1, 0}, {{-50, 10, 100, 10}}, Vec{1, 0}); }
TEST(Move, SunkJumping) { expect_move({0, 1, 10, 10}, {0, -20}, {{-50, 10, 100, 10}}, Vec{0, -20}); }
TEST(Move, BuriedInOneWall) { expect_move({0, 30, 2, 2}, {}, {{-99, 0, 200, 119}}, Vec{0, -2}); }

TEST(Move, IsNeverPushedThroughAWallThatItIsNotIn) {
  expect_move({0, 0, 12, 14}, {}, {{-99, 14, 200, 16}, {-99, -18, 200, 32}}, std::nullopt);
  expect_move({0, 0, 1, 1}, {}, {{-2, 1, 5, 1}, {-2, -2, 5, 3}}, std::nullopt);
  expect_move({0, 30, 2, 2}, {}, {{-99, 0, 200, 20}, {-99, 20, 200, 99}}, std::nullopt);
}

TEST(Move, EntersAPassageThatItJustFitsWhicheverWayThatRuns) {
  const std::vector<Box<int>> in_a_wall{{10, -30, 30, 30}, {10, 10, 30, 30}};
  const std::vector<Box<int>> off_a_corridor{in_a_wall[0], in_a_wall[1], {-10, -30, 10, 70}};
  for (int turn = 0; turn < 8; ++turn) {
    const auto turned = [&](Box<int> box) {
      if ((turn & 1) != 0) box.left = 10 - box.left - box.width;
      if ((turn & 2) != 0) box.top = 10 - box.top - box.height;
      return (turn & 4) != 0 ? Box{box.top, box.left, box.height, box.width} : box;
    };
    const Box<int> aim = turned({3, 2, 10, 10});
    const Box<int> end = turned({3, 0, 10, 10});
    for (std::vector<Box<int>> walls : {in_a_wall, off_a_corridor}) {
      std::ranges::transform(walls, walls.begin(), turned);
      expect_move(b, {aim.left, aim.top}, walls, Vec{end.left, end.top});
    }
  }
}

TEST(Move, LandsOnALoneCorner) { expect_move(b, {3, 2}, {{10, 10, 10, 10}}, Vec{3, 0}); }

TEST(Move, SunkAtASeam) {
  expect_in_every_order<double>({0.5, 1, 10, 10}, {5, 0}, {{10, 10, 10, 10}, {0, 10, 10, 10}}, Vec{5.5, 0});
  expect_in_every_order<float>({0.5, 1, 10, 10}, {5, 0}, {{10, 10, 10, 10}, {0, 10, 10, 10}}, Vec{5.5F, 0});
}

TEST(Move, SunkInACorner) {
  for (int depth = 1; depth < 10; ++depth)
    expect_move({depth, depth, 10, 10}, {}, {{-50, 10, 100, 10}, {10, -50, 10, 100}}, Vec{0, 0});
}

TEST(Move, NoRoom) {
  expect_move({8, 0, 10, 10}, {}, {{16, -50, 10, 100}, {-10, -50, 17, 100}}, std::nullopt);
  expect_move({8, 0, 10, 10}, {3, 3}, {{16, -50, 1, 100}, {6, -50, 1, 100}}, std::nullopt);
}

TEST(Move, ListsPushesThenStopsWithTheirWalls) {
  const std::vector<Box<int>> room{{-9, -9, 50, 9}, {-9, -9, 9, 50}, {30, -9, 9, 50}, {-9, 30, 50, 9}};
  using Hit = std::tuple<std::size_t, Vec<int>, double, Vec<int>>;
  std::vector<Hit> hits;
  for (const auto& hit : aabb_move(Box{-1, -2, 10, 10}, {80, 40}, room).hits)
    hits.emplace_back(hit.wall, hit.normal, static_cast<double>(hit.time), hit.overlap);
  EXPECT_EQ(
      hits,
      (std::vector<Hit>{
          {0, {0, 1}, 0, {0, 2}}, {1, {1, 0}, 0, {1, 0}}, {2, {-1, 0}, 0.25, {}}, {3, {0, -1}, 0.5, {}}}));
}

TEST(Rounding, LandingLeavesTheMoverFreeToWalkAndJump) {
  const Box floor{-50, 3.4, 100, 1};
  const auto landed = aabb_move(Box{0, 0, 1, 1.2}, {0, 5}, {floor}).box;
  EXPECT_FALSE(aabb_overlaps(landed, floor));
  EXPECT_DOUBLE_EQ(landed.top, 2.2);
  EXPECT_EQ(aabb_move(landed, {1, 0.5}, {floor}).box, shifted(landed, {1, 0}));
  EXPECT_EQ(aabb_move(landed, {1, -2}, {floor}).box, shifted(landed, {1, -2}));
}

TEST(Rounding, UnionContainsItsBoxes) {
  const auto all = graze::aabb_union({Box{0.4, 0, 0.1, 1}, Box{1.5, 0, 0.2, 1}});
  EXPECT_EQ(all.left, 0.4);
  EXPECT_GE(all.left + all.width, 1.7);
  EXPECT_DOUBLE_EQ(all.width, 1.3);
}

TEST(Rounding, AWallThinnerThanALastDigitStillBlocks) {
  EXPECT_EQ(aabb_move(Box{0.F, 0, 1, 1}, {1e30F, 0}, {{1000, 0, 1e-9F, 1}}).box.left, 999);
}

TEST(Rounding, ASpeedTooSmallToMoveItCatchesOnNothing) {
  const Box mover{100.F, 100, 10, 10};
  const Box corner{110.F, 110, 10, 10};
  EXPECT_EQ(aabb_move(mover, {1e-9F, 5}, {corner}).box, shifted(mover, {0, 5}));
  EXPECT_EQ(aabb_move(shifted(mover, {-1, 0}), {5, 1e-9F}, {corner}).box, shifted(mover, {4, 0}));
  EXPECT_EQ(aabb_move(mover, {5, 1e-9F}, {{0, 110, 200, 10}}).hits.size(), 1U);
}

TEST(EmptyBox, IsNotThere) {
  for (const Box<int> empty : {Box{2, 2, 0, 5}, Box{2, 2, 5, 0}, Box{8, 2, -5, 5}, Box{8, 8, -5, -5}}) {
    in_every_type([&](auto unit) {
      const auto nothing = as(empty, unit);
      const auto box = as(b, unit);
      EXPECT_FALSE(aabb_overlaps(nothing, box) || aabb_overlaps(box, nothing));
      EXPECT_FALSE(aabb_resolve(nothing, box) || aabb_resolve(box, nothing));
      EXPECT_EQ(graze::aabb_union({shifted(nothing, {50, 50}), box}), box);
      EXPECT_EQ(graze::aabb_union({nothing}), as(Box<int>{}, unit));
    });
    expect_miss({-20, 0, 10, 10}, {40, 0}, empty);
    expect_miss(empty, {40, 0}, {20, 0, 10, 10});
    expect_move(b, {1, 0}, {empty}, Vec{1, 0});
    expect_move({-20, -1, 10, 10}, {40, 5}, {empty, {-99, 10, 200, 1}}, Vec{20, 0});
    expect_move(empty, {40, 0}, {b, {20, 0, 10, 10}}, Vec{empty.left + 40, empty.top});
  }
}

template <class T>
void expect_refused(const Box<T>& bad) {
  const Box<T> good{0, 0, 10, 10};
  EXPECT_FALSE(aabb_overlaps(bad, good) || aabb_overlaps(good, bad) || aabb_overlaps(bad, bad)) << bad;
  EXPECT_FALSE(aabb_resolve(bad, good) || aabb_resolve(good, bad)) << bad;
  EXPECT_FALSE(aabb_sweep(bad, {-5, -5}, good) || aabb_sweep(good, {5, 5}, bad)) << bad;
  EXPECT_FALSE(aabb_meet(bad, {}, good, {}) || aabb_meet(good, {}, bad, {})) << bad;
  EXPECT_FALSE(aabb_cast(bad, {-5, -5}, {good}) || ray_cast(Vec<T>{5, 5}, {1, 1}, {bad})) << bad;
  EXPECT_EQ(aabb_cast(good, {20, 0}, {bad, {20, 0, 1, 1}})->wall, 1U) << bad;
  EXPECT_TRUE(aabb_move(bad, {1, 1}, {good}).stuck) << bad;
  const auto moved = aabb_move(good, {1, 1}, {good, bad});
  EXPECT_TRUE(moved.stuck && moved.box == good && moved.hits.empty()) << bad;
  EXPECT_EQ(graze::aabb_union({good, bad}), Box<T>{}) << bad;
}

template <class T>
void expect_refuses_each_bad_number() {
  using Limits = std::numeric_limits<T>;
  const Box<T> good{0, 0, 10, 10};
  for (const T bad :
       {Limits::quiet_NaN(), Limits::infinity(), -Limits::infinity(), Limits::max(), -Limits::max()}) {
    for (const auto field : {&Box<T>::left, &Box<T>::top, &Box<T>::width, &Box<T>::height}) {
      Box<T> box = good;
      box.*field = bad;
      expect_refused(box);
    }
    for (const Vec<T> delta : {Vec<T>{bad, 0}, Vec<T>{1, bad}}) {
      EXPECT_FALSE(aabb_sweep(good, delta, good) || aabb_sweep(good, delta, {20, 0, 10, 10}));
      EXPECT_FALSE(aabb_cast(good, delta, {good}) || aabb_meet(good, {}, good, delta));
      EXPECT_FALSE(ray_cast(delta, {1, 1}, {good}) || ray_cast(Vec<T>{1, 1}, delta, {good}));
      const auto moved = aabb_move(good, delta, {});
      EXPECT_TRUE(moved.stuck && moved.box == good);
    }
  }
}

TEST(Range, RefusesNanInfinityAndHugeNumbers) {
  expect_refuses_each_bad_number<float>();
  expect_refuses_each_bad_number<double>();
}

TEST(Range, RefusesEdgesAndResultsBeyondInt32) {
  expect_refused(Box{1, 0, int_max, 10});
  expect_refused(Box{0, int_max, 10, int_max});
  EXPECT_TRUE(aabb_move(b, {int_max, 0}, {}).stuck);
  EXPECT_TRUE(aabb_move(Box{int_min, 0, 10, 10}, {}, {{int_min + 8, -99, 99, 200}}).stuck);
  EXPECT_EQ(graze::aabb_union({b, Box{int_min, 0, 1, 1}}), Box<int>{});
}

TEST(Range, WorksAtItsEdges) {
  EXPECT_EQ(
      aabb_move(b, {int_max, int_min}, {{int_max - 1, int_min, 1, int_max}, {0, int_min + 5, int_max, 1}})
          .box,
      (Box{int_max - 11, int_min + 6, 10, 10}));
  EXPECT_EQ(aabb_resolve(Box{0, 0, int_max, int_max}, {0, 0, int_max, int_max}), (Vec{0, -int_max}));
  EXPECT_EQ(graze::aabb_union({Box{-(1 << 30), 0, 1, 1}, Box{(1 << 30) - 2, 0, 1, 1}}).width, int_max);
  EXPECT_FLOAT_EQ(aabb_sweep(Box{-1e37F, 0, 1e36F, 1}, {1e37F, 0}, {0, 0, 1e37F, 1})->time, 0.9F);
  EXPECT_DOUBLE_EQ(aabb_sweep(Box{-1e307, 0, 1e306, 1}, {1e307, 0}, {0, 0, 1e307, 1})->time, 0.9);
}

TEST(Time, IntegerTimesCompareExactly) {
  const auto time = [](int gap, int speed) {
    return aabb_sweep(Box{-1, 0, 1, 1}, {speed, 0}, {gap, 0, 1, 1})->time;
  };
  EXPECT_TRUE(time(1, 3) == time(5, 15));
  // These two are the same double.
  EXPECT_TRUE(time(int_max - 2, int_max - 1) < time(int_max - 1, int_max));
}

}  // namespace
}  // namespace graze::test
