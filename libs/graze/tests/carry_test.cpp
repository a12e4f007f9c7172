// Moving platforms.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "crawl.hpp"
#include "support.hpp"

namespace graze::test {
namespace {

using Platforms = std::vector<Platform<int>>;

constexpr Box<int> hero{0, 0, 10, 10};
constexpr Box<int> lift{-10, 10, 30, 4};

/// Where the hero ends, or nothing if it is crushed. The platform is among the walls, as in a game.
std::optional<Vec<int>> carried(Box<int> platform, Vec<int> step, std::vector<Box<int>> boxes = {},
                                Response response = Response::slide) {
  boxes.push_back(platform);
  boxes.push_back(shifted(platform, step));
  const auto result =
      aabb_carry(hero, Platforms{{platform, shifted(platform, step), response}}, solid(boxes));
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
  EXPECT_FALSE(aabb_carry(hero, {{lift, shifted(lift, {0, -99})}}, coin, Keep<MoveHit<int>>{hits}).stuck);
  EXPECT_EQ(hits.size(), 1U);
}

TEST(Carry, RefusesAPlatformThatChangesSize) {
  EXPECT_TRUE(aabb_carry(hero, Platforms{{lift, {-10, 10, 30, 5}}}, solid({})).stuck);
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
  const auto result = aabb_carry(
      as(rider, unit), std::vector<Platform<T>>{{as(platform, unit), as(shifted(platform, step), unit)}},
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
    rider = aabb_carry(rider, std::vector{Platform{before, platform, Response::one_way}}, none).box;
    ASSERT_TRUE(!inside(rider, platform) && inside(shifted(rider, {0, 0.001F}), platform)) << frame;
  }
}

Platform<int> moving(Box<int> box, Vec<int> step, Response response = Response::slide) {
  return {box, shifted(box, step), response};
}

/// Where `rider` ends, or nothing if it is crushed. It must be the same in every order, and whether the walls
/// hold the platforms at their old places, their new ones or not at all.
std::optional<Vec<int>> among(Box<int> rider, const Platforms& platforms,
                              const std::vector<Box<int>>& fixed = {}) {
  const auto expected = aabb_carry(rider, platforms, solid(fixed));
  Platforms order = platforms;
  for (std::size_t turn = 0; turn < 2 * platforms.size(); ++turn) {
    std::ranges::rotate(order, order.begin() + 1);
    if (turn == platforms.size()) std::ranges::reverse(order);
    for (const auto place : {&Platform<int>::before, &Platform<int>::after}) {
      auto walls = solid(fixed);
      for (const auto& platform : order) walls.push_back({platform.*place, platform.response});
      const auto result = aabb_carry(rider, order, walls);
      EXPECT_TRUE(result.box == expected.box && result.stuck == expected.stuck) << result.box << expected.box;
    }
  }
  return expected.stuck ? std::nullopt : std::optional(Vec{expected.box.left, expected.box.top});
}

constexpr Box<int> west{0, 100, 32, 8};
constexpr Box<int> east{32, 100, 32, 8};
constexpr Box<int> astride{24, 88, 12, 12};  // 8 pixels on the west one, 4 on the east one

TEST(Platforms, TwoThatMoveAlikeCarryARiderOnce) {
  EXPECT_EQ(among({26, 88, 12, 12}, {moving(west, {2, 0}), moving(east, {2, 0})}), (Vec{28, 88}));
}

TEST(Platforms, AFarOneChangesNothing) {
  EXPECT_EQ(among({10, 88, 12, 12}, {moving({500, 0, 32, 8}, {0, 4}), moving(west, {3, -1})}), (Vec{13, 87}));
  EXPECT_EQ(among(astride, {}), (Vec{24, 88}));
}

TEST(Platforms, ARiderOnTwoGoesWithTheHigherAndThenWithTheOneUnderMostOfIt) {
  EXPECT_EQ(among(astride, {moving(west, {-2, 0}), moving(east, {3, -1})}), (Vec{27, 87}));
  EXPECT_EQ(among(astride, {moving(west, {-2, 5}), moving(east, {3, 1})}), (Vec{27, 89}));
  EXPECT_EQ(among(astride, {moving(west, {-2, 0}), moving(east, {3, 0})}), (Vec{22, 88}));
  EXPECT_EQ(among(shifted(astride, {4, 0}), {moving(west, {-2, 0}), moving(east, {3, 0})}), (Vec{31, 88}));
  EXPECT_EQ(among(shifted(astride, {2, 0}), {moving(west, {-3, 0}), moving(east, {2, 0})}), (Vec{28, 88}));
}

TEST(Platforms, AWalkerStepsFromOneToTheNextWithoutAJolt) {
  Platforms rafts{moving({0, 100, 64, 8}, {}), moving({40, 100, 200, 8}, {})};
  Box<int> walker{30, 88, 12, 12};
  std::vector<int> strides;
  for (int frame = 0; frame < 40; ++frame) {
    rafts = {moving(rafts[0].after, {1, -2}), moving(rafts[1].after, {2, -2})};
    const auto walls = solid({rafts[0].after, rafts[1].after});
    const Box<int> next = aabb_move(aabb_carry(walker, rafts, walls).box, {3, 1}, walls).box;
    ASSERT_EQ(next.bottom(), rafts[0].after.top);
    strides.push_back(next.left - std::exchange(walker, next).left);
  }
  EXPECT_TRUE(std::ranges::is_sorted(strides) && strides.front() == 3 + 1 && strides.back() == 3 + 2);
}

TEST(Platforms, OnePushesOrStopsARiderThatAnotherCarries) {
  constexpr Box<int> rider{10, 88, 12, 12};
  EXPECT_EQ(among(rider, {moving(west, {2, -1}), moving({0, 70, 9, 25}, {7, 0})}), (Vec{16, 87}));
  EXPECT_EQ(among(rider, {moving(west, {9, -1}), moving({0, 70, 9, 25}, {7, 0})}), (Vec{19, 87}));
  EXPECT_EQ(among(rider, {moving(west, {90, 0}), moving({24, 70, 1, 25}, {3, 0})}), (Vec{15, 88}));
  EXPECT_EQ(among(rider, {moving(west, {0, 50}), moving({20, 110, 30, 2}, {0, -4}, Response::one_way)}),
            (Vec{10, 94}));
}

TEST(Platforms, ACageThatFitsCarriesARiderUntilAWallHoldsItBack) {
  constexpr Box<int> rider{10, 88, 12, 12};
  Platforms cage;
  for (const Box<int>& side : {west, Box{8, 88, 2, 12}, Box{22, 88, 2, 12}, Box{8, 86, 16, 2}})
    cage.push_back(moving(side, {40, -25}));
  EXPECT_EQ(among(rider, cage), (Vec{50, 63}));
  EXPECT_EQ(among(rider, cage, {{50, 0, 5, 200}}), std::nullopt);
}

TEST(Platforms, TwoCrushARiderBetweenThemUnlessOneIsOneWay) {
  constexpr Box<int> rider{10, 88, 12, 12};
  const auto press = moving({0, 70, 32, 14}, {0, 3});
  EXPECT_EQ(among(rider, {moving(west, {0, -1}), press}), (Vec{10, 87}));
  EXPECT_EQ(among(rider, {moving(west, {0, -2}), press}), std::nullopt);
  EXPECT_EQ(among(rider, {moving(west, {0, -2}, Response::one_way), press}), (Vec{10, 87}));
  EXPECT_EQ(among(rider, {moving({0, 80, 1, 30}, {200, 0}), moving({40, 80, 1, 30}, {-200, 0})}),
            std::nullopt);
}

TEST(Platforms, ARiderOnACrateThatAPistonPushesGoesWithTheCrate) {
  const std::vector<Box<int>> floor{{-99, 108, 999, 9}};
  Platforms platforms{moving({-12, 90, 10, 18}, {7, 0})};
  const Box<int> crate = aabb_carry(west, platforms, solid(floor)).box;
  EXPECT_EQ(crate, shifted(west, {5, 0}));
  platforms.push_back({west, crate});
  EXPECT_EQ(among({10, 88, 12, 12}, platforms, floor), (Vec{15, 88}));
  EXPECT_EQ(among({-2, 88, 12, 12}, platforms, floor), (Vec{5, 88}));
}

Platform<int> door(Box<int> box, Vec<int> step) {
  return {box, shifted(box, step), Response::slide, Carries::nobody};
}

Platform<int> raft(Box<int> box, Vec<int> step, Response response = Response::cross) {
  return {box, shifted(box, step), response, Carries::within};
}

TEST(FromAbove, ADoorDragsNobodyAlongEitherFaceButPushesAndCrushes) {
  constexpr Box<int> north{10, 88, 12, 12};
  EXPECT_EQ(among(north, {door(west, {5, 0})}), (Vec{10, 88}));
  EXPECT_EQ(among({10, 108, 12, 12}, {door(west, {5, 0})}), (Vec{10, 108}));
  EXPECT_EQ(among(north, {door(west, {0, 5})}), (Vec{10, 88}));
  EXPECT_EQ(among(north, {door(west, {5, -3})}), (Vec{10, 85}));
  EXPECT_EQ(among(north, {door(west, {0, -3})}, {{0, 80, 50, 6}}), std::nullopt);
}

TEST(FromAbove, ARaftCarriesABoxWhoseCentreIsOnItAndPushesNobody) {
  constexpr Box<int> deck{0, 0, 40, 40};
  for (const Response response : {Response::cross, Response::slide, Response::one_way}) {
    EXPECT_EQ(among({10, 10, 10, 10}, {raft(deck, {300, -7}, response)}), (Vec{310, 3}));
    EXPECT_EQ(among({34, 10, 10, 10}, {raft(deck, {3, 2}, response)}), (Vec{37, 12}));
    EXPECT_EQ(among({35, 10, 10, 10}, {raft(deck, {3, 2}, response)}), (Vec{35, 10}));
    EXPECT_EQ(among({10, -10, 10, 10}, {raft(deck, {3, -2}, response)}), (Vec{10, -10}));
  }
  EXPECT_EQ(among(hero, {raft(deck, {3, 2}, Response::ignore)}), (Vec{0, 0}));
}

TEST(FromAbove, ARockOrADoorHoldsBackARaftsRider) {
  const auto drifting = raft({-20, -20, 50, 50}, {9, 4});
  EXPECT_EQ(among(hero, {drifting}, {{12, -50, 5, 100}}), (Vec{2, 4}));
  EXPECT_EQ(among(hero, {drifting, door({15, -50, 5, 100}, {-8, 0})}), (Vec{-3, 4}));
}

TEST(FromAbove, ARiderGoesWithWhatItStandsOnAndElseWithTheSmallestThatItIsWithin) {
  const auto river = raft({-99, -99, 200, 200}, {1, 0});
  const auto log = raft({-5, 0, 30, 10}, {0, 3});
  EXPECT_EQ(among(hero, {river, log}), (Vec{0, 3}));
  EXPECT_EQ(among(hero, {river, log, moving(lift, {-2, 0})}), (Vec{-2, 0}));
}

TEST(FromAbove, DoorsAndRaftsKnowNoUpOrDown) {
  Random random(26);
  const auto mirrored = [](Box<int> box) { return Box{box.left, -box.bottom(), box.width, box.height}; };
  int moved = 0;
  for (int round = 0; round < 20'000; ++round) {
    // Its centre lies at odd coordinates and every edge at even ones, so it is never on a raft's edge.
    const Box<int> rider = as(shifted({0, 0, 1, 1}, random.vec(2)), 2);
    const auto deck = raft(as(random.box(4, 6), 2), as(random.vec(3), 2));
    const auto gate = door(as(random.box(4, 4), 2), as(random.vec(3), 2));
    if (inside(rider, gate.before)) continue;
    Platforms platforms{deck, gate};
    const auto seen = aabb_carry(rider, platforms, solid({}));
    for (auto& [before, after, response, carries] : platforms) {
      before = mirrored(before);
      after = mirrored(after);
    }
    ASSERT_EQ(aabb_carry(mirrored(rider), platforms, solid({})).box, mirrored(seen.box)) << round;
    moved += seen.box != rider ? 1 : 0;
  }
  EXPECT_GT(moved, 2'000);
}

template <class T>
void check_many_platforms(T unit) {
  Random random(23);
  int moved = 0;
  int crushed = 0;
  for (int round = 0; round < 30'000; ++round) {
    const Box<T> rider = as(random.box(2, 3), unit);
    auto walls = as(random.walls(4), unit);
    std::erase_if(walls, [&](const Wall<T>& wall) { return inside(rider, wall.box); });
    std::vector<Platform<T>> platforms;
    for (const auto& [box, response] : random.walls(8)) {
      const Carries carries =
          random.pick(std::array{Carries::standing, Carries::standing, Carries::within, Carries::nobody});
      const Platform<T> platform{as(box, unit), as(shifted(box, random.vec(4)), unit), response, carries};
      const auto is_twin = [&](const Wall<T>& wall) {
        return wall.box == platform.before || wall.box == platform.after;
      };
      if ((carries == Carries::within || !inside(rider, platform.before)) &&
          std::ranges::none_of(walls, is_twin))
        platforms.push_back(platform);
    }
    const auto result = aabb_carry(rider, platforms, walls);
    const auto again = aabb_carry(rider, random.shuffled(platforms), random.shuffled(walls));
    ASSERT_TRUE(again.box == result.box && again.stuck == result.stuck) << round;
    for (const auto& platform : platforms) {
      if (platform.carries != Carries::within) walls.push_back({platform.after, platform.response});
    }
    ASSERT_TRUE(result.stuck || !inside(result.box, solid_boxes(walls))) << round << rider << walls;
    moved += result.box != rider ? 1 : 0;
    crushed += result.stuck ? 1 : 0;
  }
  EXPECT_TRUE(moved > 3'000 && crushed > 100 && crushed < moved / 4) << moved << ' ' << crushed;
}

TEST(Platforms, LeaveARiderFreeOrCrushedWhateverTheirOrder) {
  check_many_platforms(1);
  check_many_platforms(1 << 26);
  check_many_platforms(0.1F);
}

TEST(Platforms, AFloatRiderInALiftWithSidesIsNeverCrushedOrLeftBehind) {
  const auto parts = [](int frame) {
    const auto time = static_cast<float>(frame);
    const Vec<float> at{90 * std::sin(time / 70), 900 * std::sin(time / 31)};
    return std::vector{shifted({0, 0, 1.7F, 0.2F}, at), shifted({1.6F, 0, 1.7F, 0.2F}, at),
                       shifted({-0.3F, -3, 0.3F, 3}, at), shifted({3.3F, -3, 0.3F, 3}, at)};
  };
  Box<float> rider = aabb_cast({1, -2, 0.7F, 1.2F}, {0, 9}, parts(0))->box;
  int turns = 0;
  for (int frame = 1; frame < 10'000; ++frame) {
    std::vector<Platform<float>> platforms;
    std::vector<Wall<float>> walls;
    for (std::size_t part = 0; part < 4; ++part) {
      platforms.push_back({parts(frame - 1)[part], parts(frame)[part]});
      walls.push_back({platforms.back().after});
    }
    const auto result = aabb_carry(rider, platforms, walls);
    ASSERT_FALSE(result.stuck) << frame;
    ASSERT_NEAR(result.box.left - rider.left, platforms[0].after.left - platforms[0].before.left, 1e-4)
        << frame;
    ASSERT_NEAR(result.box.bottom(), platforms[0].after.top, 1e-3) << frame;
    const auto walked = aabb_move(result.box, {frame % 100 < 50 ? 0.1F : -0.1F, 0.1F}, walls);
    turns += walked.hits.size() == 2 ? 1 : 0;
    rider = walked.box;
  }
  EXPECT_GT(turns, 1'000);
}

}  // namespace
}  // namespace graze::test
