// Two movers at once, and the nudge.
#include <array>
#include <cmath>
#include <optional>
#include <vector>

#include <gtest/gtest.h>

#include "crawl.hpp"
#include "support.hpp"

namespace graze::test {
namespace {

constexpr Box<int> hero{0, 0, 10, 10};

template <class T>
bool meet_agrees(const Box<int>& a, Vec<int> a_delta, const Box<int>& b, Vec<int> b_delta, T unit) {
  const auto hit = aabb_meet(as(a, unit), as(a_delta, unit), as(b, unit), as(b_delta, unit));
  if (hit && inside(hit->a, hit->b)) return false;
  if (inside(a, b))
    return hit && static_cast<double>(hit->time) == 0 &&
           hit->a == as(shifted(a, *searched_push(a, {b})), unit) && hit->b == as(b, unit);
  const auto exact = exact_sweep(a, {a_delta.x - b_delta.x, a_delta.y - b_delta.y}, b);
  if (!hit || !exact) return !hit && !exact;
  const double time = static_cast<double>(exact->numerator) / static_cast<double>(exact->denominator);
  const auto is_at = [&](const Box<T>& box, const Box<int>& from, Vec<int> delta) {
    const double slack = std::integral<T> ? 0.99 : 1e-5;
    return std::abs(static_cast<double>(box.left) / unit - from.left - delta.x * time) < slack &&
           std::abs(static_cast<double>(box.top) / unit - from.top - delta.y * time) < slack;
  };
  return hit->normal == as<T>(exact->normal) && static_cast<float>(hit->time) == static_cast<float>(time) &&
         is_at(hit->a, a, a_delta) && is_at(hit->b, b, b_delta);
}

TEST(Meet, MatchesExactFractionsInEveryType) {
  Random random(18);
  int hits = 0;
  for (int round = 0; round < 60'000; ++round) {
    const Box<int> a = random.box(4, 4);
    const Box<int> b = random.box(4, 4);
    const Vec<int> a_delta = random.vec(7);
    const Vec<int> b_delta = random.vec(7);
    ASSERT_TRUE(meet_agrees(a, a_delta, b, b_delta, 1) && meet_agrees(a, a_delta, b, b_delta, 1 << 26) &&
                meet_agrees(a, a_delta, b, b_delta, 0.25F) && meet_agrees(a, a_delta, b, b_delta, 0.25))
        << a << a_delta << b << b_delta;
    const auto end = [](const Box<int>& box, Vec<int> delta) {
      return shifted(as(box, 0.1F), as(delta, 0.1F));
    };
    const auto rounded = aabb_meet(as(a, 0.1F), as(a_delta, 0.1F), as(b, 0.1F), as(b_delta, 0.1F));
    ASSERT_FALSE(rounded ? inside(rounded->a, rounded->b) : inside(end(a, a_delta), end(b, b_delta)))
        << a << a_delta << b << b_delta;
    hits += rounded && rounded->time > 0 ? 1 : 0;
  }
  EXPECT_GT(hits, 4'000);
}

TEST(Nudge, TakesAJumpRoundACornerWithinReach) {
  const auto walls = solid({{7, -20, 50, 16}});
  EXPECT_EQ(aabb_nudge(hero, {0, -6}, walls, {3, 0}), shifted(hero, {-3, 0}));
  EXPECT_EQ(aabb_nudge(hero, {0, -6}, walls, {2, 9}), hero);
  EXPECT_EQ(aabb_nudge(hero, {0, -3}, walls, {3, 0}), hero);  // it does not get there
  EXPECT_EQ(aabb_nudge(hero, {2, -6}, walls, {3, 0}), hero);  // it steers under the corner
}

TEST(Nudge, StepsUpOntoAKerb) {
  const auto walls = solid({{-50, 10, 100, 9}, {10, 8, 50, 2}});
  EXPECT_EQ(aabb_move(aabb_nudge(hero, {3, 1}, walls, {0, 2}), {3, 1}, walls).box, shifted(hero, {3, -2}));
}

/// Tries each shift in turn, for a move straight down.
Box<int> slow_nudge(const Box<int>& mover, int fall, const std::vector<Wall<int>>& walls, int reach) {
  const auto end = [&](const Box<int>& from, Vec<int> delta) { return Crawl(from, delta, walls).run().box; };
  const int unaided = end(mover, {0, fall}).top;
  for (int length = 1; length <= reach; ++length) {
    for (const int shift : {-length, length}) {
      const Box<int> place = shifted(mover, {shift, 0});
      if (end(mover, {shift, 0}) == place && end(place, {0, fall}).top > unaided) return place;
    }
  }
  return mover;
}

TEST(Nudge, IsTheLeastShiftThatGetsFartherWhateverTheTypeAndOrder) {
  Random random(19);
  int nudged = 0;
  for (int round = 0; round < 20'000; ++round) {
    const Box<int> mover = random.box(3, 4);
    const int fall = random.between(1, 6);
    const int reach = random.between(0, 4);
    auto boxes = solid_boxes(random.walls(12));
    std::erase_if(boxes, [&](const Box<int>& wall) { return inside(mover, wall); });
    const Box<int> exact = slow_nudge(mover, fall, solid(boxes), reach);
    nudged += exact != mover ? 1 : 0;
    ASSERT_EQ(aabb_nudge(mover, {0, fall}, solid(random.shuffled(boxes)), {reach, 9}), exact)
        << mover << fall << solid(boxes);

    // A quarter turn, in floats.
    const auto turned = [](const Box<int>& box) {
      return Box{-box.top - box.height, box.left, box.height, box.width};
    };
    std::ranges::transform(boxes, boxes.begin(), turned);
    ASSERT_EQ(aabb_nudge(as(turned(mover), 0.25F), as(Vec{-fall, 0}, 0.25F), as(solid(boxes), 0.25F),
                         as(Vec{9, reach}, 0.25F)),
              as(turned(exact), 0.25F))
        << mover << fall << solid(boxes);
  }
  EXPECT_GT(nudged, 1'000);
}

TEST(Breakout, NeverJamsWhenWrittenWithCasts) {
  Random random(21);
  for (int game = 0; game < 200; ++game) {
    std::vector<Wall<float>> walls{{{-1, -1, 12, 1}}, {{-1, 7, 12, 1}}, {{-1, 0, 1, 7}}, {{10, 0, 1, 7}}};
    for (int brick = 0; brick < 28; ++brick)
      walls.push_back({as(Box{1 + brick % 14 * 7, 7 + brick / 14 * 3, 7, 3}, 0.1F)});
    Box<float> ball{5, 5, 0.3F, 0.3F};
    Vec<float> velocity = as(Vec{random.between(5, 90), -random.between(5, 90)}, 0.013F);
    int resting = 0;
    for (int frame = 0; frame < 500; ++frame) {
      const auto hit = aabb_cast(ball, velocity, walls);
      resting = hit && hit->box == ball ? resting + 1 : 0;
      ball = hit ? hit->box : shifted(ball, velocity);
      ASSERT_TRUE(resting < 3 && !inside(ball, solid_boxes(walls)) && inside(ball, {0, 0, 10, 7}))
          << game << ball;
      if (!hit) continue;
      (hit->normal.x != 0 ? velocity.x : velocity.y) *= -1;
      if (hit->wall >= 4) walls[hit->wall].response = Response::ignore;
    }
  }
}

}  // namespace
}  // namespace graze::test
