// Platforms, two movers at once, and the nudge.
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
constexpr Box<int> lift{-10, 10, 30, 4};

/// Where the hero ends, or nothing if it is crushed. The platform is among the walls, as in a game.
std::optional<Vec<int>> carried(Box<int> platform, Vec<int> step, std::vector<Box<int>> boxes = {},
                                Response response = Response::slide) {
  boxes.push_back(platform);
  boxes.push_back(shifted(platform, step));
  const auto result = aabb_carry(hero, platform, shifted(platform, step), solid(boxes), response);
  return result.stuck ? std::nullopt : std::optional(Vec{result.box.left, result.box.top});
}

TEST(Carry, TakesARiderAnyWayAtAnySpeed) {
  for (const Vec<int> step : {Vec{3, 0}, Vec{0, 2}, Vec{-500, -900}, Vec{70, 900}}) {
    EXPECT_EQ(carried(lift, step), step);
    EXPECT_EQ(carried(lift, step, {}, Response::one_way), step);
  }
}

TEST(Carry, AWallScrapesARiderOffAndALedgeKeepsIt) {
  EXPECT_EQ(carried(lift, {30, 0}, {{12, -20, 5, 25}}), (Vec{2, 0}));
  EXPECT_EQ(carried(lift, {0, 30}, {{8, 15, 50, 5}}), (Vec{0, 5}));
}

TEST(Carry, PushesWithoutTunnellingAndCrushes) {
  constexpr Box<int> piston{-8, -20, 2, 50};
  EXPECT_EQ(carried(piston, {5, 0}), (Vec{0, 0}));
  EXPECT_EQ(carried(piston, {100, 0}), (Vec{94, 0}));
  EXPECT_EQ(carried(piston, {100, 0}, {{104, 0, 1, 1}}), (Vec{94, 0}));
  EXPECT_EQ(carried(piston, {100, 0}, {{103, 0, 1, 1}}), std::nullopt);
  EXPECT_EQ(carried(lift, {0, -3}, {{0, -7, 5, 5}}), std::nullopt);
}

TEST(Carry, AOneWayPlatformOnlyLifts) {
  EXPECT_EQ(carried(lift, {0, -3}, {{0, -7, 5, 5}}, Response::one_way), (Vec{0, -2}));
  EXPECT_EQ(carried(shifted(lift, {0, 5}), {0, -8}, {}, Response::one_way), (Vec{0, -3}));
  EXPECT_EQ(carried(shifted(lift, {0, -30}), {0, 25}, {}, Response::one_way), (Vec{0, 0}));
  EXPECT_EQ(carried(shifted(lift, {0, -2}), {0, -3}, {}, Response::one_way), (Vec{0, 0}));
}

TEST(Carry, APlatformThatOverlapsPushesTheShortWay) {
  EXPECT_EQ(carried({-28, -9, 30, 30}, {1, 0}), (Vec{3, 0}));
}

TEST(Carry, ReportsWhatTheRiderIsTakenThrough) {
  const std::vector<Wall<int>> coin{{{0, -50, 2, 2}, Response::cross}};
  std::vector<MoveHit<int>> hits;
  EXPECT_FALSE(
      aabb_carry(hero, lift, shifted(lift, {0, -99}), coin, Response::slide, Keep<MoveHit<int>>{hits}).stuck);
  EXPECT_EQ(hits.size(), 1U);
}

TEST(Carry, RefusesAPlatformThatChangesSize) {
  EXPECT_TRUE(aabb_carry(hero, lift, {-10, 10, 30, 5}, solid({})).stuck);
}

/// The manual's rule, from the slow sweep and the crawl.
std::optional<Box<int>> slow_carry(const Box<int>& rider, const Box<int>& platform, Vec<int> step,
                                   const std::vector<Box<int>>& walls) {
  const Box<int> after = shifted(platform, step);
  Vec<int> push{};
  Vec<int> pressing{};
  if (inside(shifted(rider, {0, 1}), platform)) {
    push = step;
    pressing.y = step.y < 0 ? 1 : 0;
  } else if (const auto hit = exact_sweep(platform, step, rider)) {
    // What is left of the step after the touch.
    const auto rest = [&](int part) {
      return static_cast<int>(part * (hit->denominator - hit->numerator) / hit->denominator);
    };
    pressing = hit->normal;
    push = pressing.x != 0 ? Vec{rest(step.x), 0} : Vec{0, rest(step.y)};
  }
  const Box<int> end = Crawl(rider, push, solid(walls)).run().box;
  const Box<int> goal = shifted(rider, push);
  const bool crushed =
      (pressing.x != 0 && end.left != goal.left && inside(Box{after.left, end.top, 1, end.height}, after)) ||
      (pressing.y != 0 && end.top != goal.top && inside(Box{end.left, after.top, end.width, 1}, after));
  return crushed ? std::nullopt : std::optional(end);
}

template <class T>
std::optional<Box<T>> carry(const Box<int>& rider, const Box<int>& platform, Vec<int> step,
                            const std::vector<Box<int>>& walls, T unit) {
  const auto result = aabb_carry(as(rider, unit), as(platform, unit), as(shifted(platform, step), unit),
                                 as(solid(walls), unit));
  return result.stuck ? std::nullopt : std::optional(result.box);
}

TEST(Carry, MatchesTheSlowRuleWhateverTheTypeAndOrder) {
  Random random(17);
  int moved = 0;
  int crushed = 0;
  for (int round = 0; round < 60'000; ++round) {
    const Box<int> rider = random.box(2, 3);
    const Box<int> platform = random.box(5, 6);
    const Vec<int> step = random.vec(7);
    auto walls = solid_boxes(random.walls(12));
    std::erase_if(walls, [&](const Box<int>& wall) {
      return inside(rider, wall) || wall == platform || wall == shifted(platform, step);
    });
    if (inside(rider, platform)) continue;
    const auto exact = slow_carry(rider, platform, step, walls);
    crushed += exact ? 0 : 1;
    moved += exact && exact != rider ? 1 : 0;
    ASSERT_FALSE(exact && inside(*exact, shifted(platform, step)));
    ASSERT_EQ(carry(rider, platform, step, random.shuffled(walls), 1), exact)
        << rider << platform << step << solid(walls);
    ASSERT_EQ(carry(rider, platform, step, walls, 0.25F),
              exact ? std::optional(as(*exact, 0.25F)) : std::nullopt);
    if (const auto rounded = carry(rider, platform, step, walls, 0.1F)) {
      ASSERT_FALSE(inside(*rounded, as(walls, 0.1F))) << rider << platform << step << solid(walls);
    }
  }
  EXPECT_TRUE(moved > 2'000 && crushed > 1'000) << moved << ' ' << crushed;
}

TEST(Carry, AFloatRiderStaysOnThroughALongRide) {
  const std::vector<Wall<float>> none;
  Box<float> platform{0.1F, 0.3F, 3.3F, 0.2F};
  Box<float> rider = aabb_cast({1, -5, 0.7F, 1.2F}, {0, 9}, std::vector<Wall<float>>{{platform}})->box;
  for (int frame = 0; frame < 20'000; ++frame) {
    const Box<float> before = platform;
    const auto time = static_cast<float>(frame);
    platform = {90 * std::sin(time / 70), 900 * std::sin(time / 31), before.width, before.height};
    rider = aabb_carry(rider, before, platform, none, Response::one_way).box;
    ASSERT_TRUE(!inside(rider, platform) && inside(shifted(rider, {0, 0.001F}), platform)) << frame;
  }
}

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
