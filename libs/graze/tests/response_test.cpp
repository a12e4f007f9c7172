// Moves and casts among walls of every response.
#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <vector>

#include <gtest/gtest.h>

#include "crawl.hpp"
#include "support.hpp"

namespace graze::test {
namespace {

template <class T>
struct Heard {
  std::vector<MoveHit<T>> contacts;
  MoveResult<T> result;

  Heard(const Box<T>& mover, Vec<T> delta, const std::vector<Wall<T>>& walls)
      : result(aabb_move(mover, delta, walls, Keep<MoveHit<T>>{contacts})) {}

  std::vector<std::size_t> walls() const {
    std::vector<std::size_t> indices;
    indices.reserve(contacts.size());
    for (const auto& hit : contacts) indices.push_back(hit.wall);
    return indices;
  }
};

using Indices = std::vector<std::size_t>;
constexpr Box<int> hero{0, 0, 10, 10};

TEST(Response, AJumpThatEndsHalfWayThroughAShelfFallsBack) {
  const std::vector<Wall<int>> walls{{{-50, -20, 100, 4}, Response::one_way}, {{-50, 10, 100, 4}}};
  const Box<int> half_way = Heard<int>(hero, {0, -25}, walls).result.box;
  EXPECT_EQ(half_way.top, -25);
  EXPECT_EQ(Heard<int>(half_way, {0, 50}, walls).result.box, hero);
  const Box<int> above = Heard<int>(half_way, {0, -5}, walls).result.box;
  EXPECT_EQ(Heard<int>(above, {3, 50}, walls).result.box, (Box{3, -30, 10, 10}));
}

TEST(Response, APushOutDoesNotSinkIntoTheShelfUnderfoot) {
  const std::vector<Wall<int>> walls{{{-50, 10, 100, 4}, Response::one_way}, {{6, -8, 50, 10}}};
  EXPECT_EQ(Heard<int>(hero, {0, 1}, walls).result.box, (Box{-4, 0, 10, 10}));
}

TEST(Response, ACoinBehindAWallIsNotTaken) {
  const std::vector<Wall<int>> walls{
      {{20, 0, 4, 4}, Response::cross}, {{20, -9, 9, 30}}, {{12, 0, 4, 4}, Response::cross}};
  EXPECT_EQ(Heard<int>(hero, {99, 0}, walls).walls(), (Indices{2, 1}));
}

TEST(Response, ABallThatMeetsTwoBricksBreaksBothAndTurnsOnce) {
  std::vector<Wall<int>> bricks{{{5, -20, 9, 9}, Response::bounce}, {{-4, -20, 9, 9}, Response::bounce}};
  Vec<int> velocity{0, -15};
  const auto moved = aabb_move(hero, velocity, bricks, [&](const MoveHit<int>& hit) {
    velocity = hit.deflect(velocity);
    bricks[hit.wall].response = Response::ignore;
  });
  EXPECT_EQ(moved.box.top, -7);
  EXPECT_EQ(velocity, (Vec{0, 15}));
  EXPECT_TRUE(bricks[0].response == Response::ignore && bricks[1].response == Response::ignore);
}

TEST(Response, DeflectFollowsTheResponse) {
  const auto deflect = [](Response response, Vec<int> velocity) {
    return MoveHit<int>{{{0, -1}}, 0, response}.deflect(velocity);
  };
  EXPECT_EQ(deflect(Response::slide, {2, 3}), (Vec{2, 0}));
  EXPECT_EQ(deflect(Response::one_way, {2, 3}), (Vec{2, 0}));
  EXPECT_EQ(deflect(Response::stop, {2, 3}), (Vec{0, 0}));
  EXPECT_EQ(deflect(Response::bounce, {2, 3}), (Vec{2, -3}));
  EXPECT_EQ(deflect(Response::cross, {2, 3}), (Vec{2, 3}));
  EXPECT_EQ(deflect(Response::slide, {2, -3}), (Vec{2, -3}));
}

TEST(Response, EveryBounceIsHeardUpToTheLimit) {
  const std::vector<Wall<int>> slot{{{-5, 0, 5, 10}, Response::bounce}, {{11, 0, 5, 10}, Response::bounce}};
  const Heard<int> many(hero, {100'000, 0}, slot);
  EXPECT_EQ(many.contacts.size(), 100'000U);
  EXPECT_TRUE(!many.result.stuck && many.result.hits.size() == 4 && many.result.box == hero);
  EXPECT_TRUE(Heard<int>(hero, {std::numeric_limits<int>::max(), 0}, slot).result.stuck);
}

template <class T>
bool is_at(const Box<T>& box, Vec<double> exact, T unit) {
  const double slack = std::integral<T> ? 0.99 : 1e-5;
  return std::abs(static_cast<double>(box.left) / unit - exact.x) < slack &&
         std::abs(static_cast<double>(box.top) / unit - exact.y) < slack;
}

template <class T, class Hit>
bool is(const Hit& hit, const Touch& touch, T unit) {
  return hit.wall == touch.wall && hit.normal == as<T>(touch.normal) &&
         static_cast<float>(hit.time) == static_cast<float>(touch.time) && is_at(hit.box, touch.at, unit);
}

template <class T>
bool move_agrees(const Box<int>& mover, Vec<int> delta, const std::vector<Wall<int>>& walls,
                 const CrawledMove& exact, T unit) {
  const auto scaled = as(walls, unit);
  const auto [contacts, moved] = Heard<T>(as(mover, unit), as(delta, unit), scaled);
  if (exact.stopped ? !is_at(moved.box, exact.turns.back().at, unit) : moved.box != as(exact.box, unit))
    return false;
  if (moved.stuck || inside(moved.box, solid_boxes(scaled)) || contacts.size() != exact.contacts.size() ||
      moved.hits.size() != std::min<std::size_t>(exact.turns.size(), 4))
    return false;
  for (std::size_t index = 0; index < moved.hits.size(); ++index) {
    if (!is(moved.hits[index], exact.turns[index], unit)) return false;
  }
  for (std::size_t index = 0; index < contacts.size(); ++index) {
    // Walls that are crossed at one time may come in another order.
    const auto heard = [&](const MoveHit<T>& hit) { return is(hit, exact.contacts[index], unit); };
    const bool crossed = contacts[index].response == Response::cross;
    if (contacts[index].response != walls[contacts[index].wall].response ||
        static_cast<float>(contacts[index].time) != static_cast<float>(exact.contacts[index].time) ||
        !(crossed ? std::ranges::any_of(contacts, heard) : heard(contacts[index])))
      return false;
  }
  return true;
}

TEST(Response, MoveMatchesACrawlWhateverTheTypeAndOrder) {
  Random random(10);
  std::array<int, 6> met{};
  int long_rallies = 0;
  for (int round = 0; round < 40'000; ++round) {
    const Box<int> mover = random.box(3, 3);
    const Vec<int> delta = random.vec(9);
    auto walls = random.walls(10);
    for (Wall<int>& wall : walls) {
      if (round % 4 == 0) wall.response = Response::bounce;
      if (is_solid(wall.response) && inside(mover, wall.box)) wall.response = Response::cross;
    }
    const CrawledMove exact = Crawl(mover, delta, walls).run();
    for (const Touch& touch : exact.contacts) ++met.at(static_cast<std::size_t>(walls[touch.wall].response));
    long_rallies += exact.turns.size() > 4 ? 1 : 0;
    ASSERT_TRUE(
        move_agrees(mover, delta, walls, exact, 1) && move_agrees(mover, delta, walls, exact, 1 << 26) &&
        move_agrees(mover, delta, walls, exact, 0.25F) && move_agrees(mover, delta, walls, exact, 0.25))
        << mover << delta << walls;
    const auto shuffled = random.shuffled(walls);
    ASSERT_EQ(Heard<int>(mover, delta, shuffled).result.box, Heard<int>(mover, delta, walls).result.box)
        << mover << delta << walls;
  }
  for (const Response response :
       {Response::slide, Response::stop, Response::bounce, Response::cross, Response::one_way})
    EXPECT_GT(met.at(static_cast<std::size_t>(response)), 1'000);
  EXPECT_GT(long_rallies, 100);
}

template <class T>
bool cast_agrees(const Box<int>& mover, Vec<int> delta, const std::vector<Wall<int>>& walls,
                 const CrawledMove& exact, T unit) {
  const auto scaled = as(walls, unit);
  const auto hit = aabb_cast(as(mover, unit), as(delta, unit), scaled);
  if (!hit || exact.turns.empty()) return !hit && exact.turns.empty();
  return is(*hit, exact.turns[0], unit) && !inside(hit->box, solid_boxes(scaled));
}

TEST(Cast, StopsAtTheFirstTurnOfACrawl) {
  Random random(11);
  int hits = 0;
  for (int round = 0; round < 30'000; ++round) {
    const Box<int> mover = random.box(4, 3);
    const Vec<int> delta = random.vec(9);
    const auto walls = random.walls(6);
    if (inside(mover, solid_boxes(walls))) continue;
    const CrawledMove exact = Crawl(mover, delta, walls).run();
    hits += exact.turns.empty() ? 0 : 1;
    ASSERT_TRUE(cast_agrees(mover, delta, walls, exact, 1) &&
                cast_agrees(mover, delta, walls, exact, 0.25F) &&
                cast_agrees(mover, delta, walls, exact, 0.25))
        << mover << delta << walls;
  }
  EXPECT_GT(hits, 5'000);
}

TEST(Cast, EndsFlushWhereTheObviousSumEndsInside) {
  const std::vector<Wall<float>> wall{{{7, 0, 1, 1}}};
  EXPECT_EQ(aabb_cast({0, 0, 1, 1}, {21, 0}, wall)->box, (Box{6.F, 0, 1, 1}));
}

TEST(Cast, FromInsideIsPushedOutOrStays) {
  const auto pushed = aabb_cast(hero, {50, 0}, solid({{99, 0, 1, 1}, {-50, 8, 100, 9}}));
  EXPECT_TRUE(pushed->box == shifted(hero, {0, -2}) && pushed->normal == (Vec{0, -1}) && pushed->wall == 1);
  const auto wedged = aabb_cast(hero, {50, 0}, solid({{-50, -9, 100, 9}, {-50, 8, 100, 9}}));
  EXPECT_TRUE(wedged->box == hero && wedged->normal == (Vec{0, 0}) && wedged->wall == 1 &&
              wedged->time.numerator == 0);
}

// With units like 0.1, edges that were meant to be flush miss each other by a last digit, either way.
template <class T>
void check_rounding() {
  Random random(12);
  for (int round = 0; round < 60'000; ++round) {
    const auto unit = static_cast<T>(random.pick(std::array{0.1, 0.7, 1.0 / 3, 1e-20, 1e20}));
    const Vec<int> far = random.vec(random.pick(std::array{0, 10, 5'000}));
    auto exact = random.walls(10);
    for (Wall<int>& wall : exact) wall.box = shifted(wall.box, far);
    // A closed room, which nothing may leave.
    for (const Box<int>& side :
         {Box{-9, -9, 19, 1}, Box{-9, 9, 19, 1}, Box{-9, -9, 1, 19}, Box{9, -9, 1, 19}})
      exact.push_back({shifted(side, far), random.pick(std::array{Response::slide, Response::bounce})});
    const auto walls = as(exact, unit);
    const Box<T> mover = as(shifted(random.box(4, 4), far), unit);
    const Vec<T> delta = as(random.vec(random.pick(std::array{6, 60})), unit);
    if (inside(mover, solid_boxes(walls))) continue;

    const auto [contacts, moved] = Heard<T>(mover, delta, walls);
    const auto in_room = [&](const Box<T>& box) {
      return inside(box, as(shifted(Box{-8, -8, 17, 17}, far), unit)) && !inside(box, solid_boxes(walls));
    };
    ASSERT_TRUE(in_room(moved.box) && !moved.stuck) << mover << delta << walls;
    ASSERT_TRUE(std::ranges::is_sorted(contacts, {}, &MoveHit<T>::time)) << mover << delta << walls;
    const auto shuffled = random.shuffled(walls);
    ASSERT_EQ(aabb_move(mover, delta, shuffled).box, moved.box) << mover << delta << walls;
    const auto hit = aabb_cast(mover, delta, walls);
    ASSERT_TRUE(in_room(hit ? hit->box : shifted(mover, delta))) << mover << delta << walls;
  }
}

TEST(Response, FloatRoundingNeverTraps) { check_rounding<float>(); }
TEST(Response, DoubleRoundingNeverTraps) { check_rounding<double>(); }

}  // namespace
}  // namespace graze::test
