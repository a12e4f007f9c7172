// Tile maps, projections and joins must give exactly what a plain list gives.
#include <array>
#include <cstddef>
#include <forward_list>
#include <limits>
#include <memory>
#include <optional>
#include <ranges>
#include <vector>

#include <gtest/gtest.h>

#include "answers.hpp"
#include "support.hpp"

namespace graze::test {
namespace {

template <class T>
void check_tiles_against_their_list(std::initializer_list<T> units) {
  Random random(15);
  std::size_t said = 0;
  for (int map = 0; map < 600; ++map) {
    const T unit = random.pick(std::vector(units));
    const Vec<int> far = random.vec(random.pick(std::array{0, 10, 5'000}));
    const int columns = random.between(1, 14);
    const int rows = random.between(1, 14);
    const Vec<T> size = as(Vec{random.between(1, 4), random.between(1, 4)}, unit);
    const Vec<T> origin = as(far, unit);
    const int rarity = random.pick(std::array{1, 3, 12});
    std::vector<Wall<T>> list;
    for (int row = 0; row < rows; ++row) {
      for (int column = 0; column < columns; ++column) {
        const volatile T x = static_cast<T>(column) * size.x;  // rounded, on every processor
        const volatile T y = static_cast<T>(row) * size.y;
        const Response response = map % 3 == 0 ? Response::slide : random.response();
        list.push_back({{origin.x + x, origin.y + y, size.x, size.y},
                        random.one_in(rarity) ? response : Response::ignore});
      }
    }
    const auto at = [&](int column, int row) {
      EXPECT_TRUE(column >= 0 && column < columns && row >= 0 && row < rows);
      return list.at(row * columns + column).response;
    };
    const Tiles tiles{size, columns, rows, at, origin};
    for (int round = 0; round < 40; ++round) {
      const Box<T> mover = as(shifted(random.box(18, 5), {far.x + 14, far.y + 14}), unit);
      const Vec<T> delta = as(as(random.vec(6), random.pick(std::array{1, 1, 3, 9, 200})), unit);
      const auto expected = answers(mover, delta, list);
      ASSERT_EQ(answers(mover, delta, tiles), expected) << mover << delta << list;
      said += expected.size() - 3;
    }
  }
  EXPECT_GT(said, 100'000U);
}

TEST(Tiles, GiveWhatTheirListGivesInIntegers) { check_tiles_against_their_list({1, 4, 100'003}); }
TEST(Tiles, GiveWhatTheirListGivesInFloats) {
  check_tiles_against_their_list({4.F, 0.1F, 1.F / 3, 1e-20F, 1e20F});
}

/// A million by a million tiles, solid from the row `ground` down.
struct Ground {
  int ground;
  int& asked;
  bool operator()(int /*column*/, int row) const {
    ++asked;
    return row >= ground;
  }
};

TEST(Tiles, AreAskedOnlyAlongThePath) {
  int asked = 0;
  const Tiles tiles{Vec{16, 16}, 1'000'000, 1'000'000, Ground{1'000, asked}};
  EXPECT_EQ(aabb_move({500, 15'986, 12, 14}, {3, 2}, tiles).box, (Box{503, 15'986, 12, 14}));
  EXPECT_LT(std::exchange(asked, 0), 30);
  // A thousand tiles down a diagonal that would go on for a million.
  EXPECT_EQ(ray_cast({0, 0}, {16'000'000, 16'000'000}, tiles)->point, (Vec{16'000, 16'000}));
  EXPECT_LT(std::exchange(asked, 0), 4'000);
  EXPECT_EQ(aabb_cast({0, 0, 12, 14}, {16'000'000, 16'000'000}, tiles)->box, (Box{15'986, 15'986, 12, 14}));
  EXPECT_LT(std::exchange(asked, 0), 6'000);
  EXPECT_TRUE(aabb_move({8'000'000, 8'000'000, 12, 14}, {3, 2}, tiles).stuck);
  EXPECT_LT(asked, 2'000);
}

TEST(Tiles, OutOfRangeAreRefusedAndEmptyAreNotThere) {
  int asked = 0;
  const auto move = [&](Vec<int> size, int columns) {
    return aabb_move({0, 0, 1, 1}, {1, 1}, Tiles{size, columns, 9, Ground{0, asked}});
  };
  EXPECT_TRUE(move({16, 16}, std::numeric_limits<int>::max()).stuck);
  for (const auto& moved : {move({0, 16}, 9), move({16, -16}, 9), move({16, 16}, 0), move({16, 16}, -9)})
    EXPECT_EQ(moved.box, (Box{1, 1, 1, 1}));
  EXPECT_EQ(asked, 0);
}

/// Cannot be copied, and has a rectangle of its own kind.
struct Entity {
  std::unique_ptr<std::array<int, 4>> edges;
  Wall<int> wall;
};

TEST(Walls, ProjectedAndJoinedGiveWhatOneListGives) {
  Random random(16);
  for (int round = 0; round < 3'000; ++round) {
    const auto first = random.walls(4);
    auto all = random.walls(4);
    std::forward_list<Entity> entities;
    for (const Wall<int>& wall : std::views::reverse(all)) {
      const auto [left, top, width, height] = wall.box;
      entities.push_front(
          {std::make_unique<std::array<int, 4>>(std::array{left, top, left + width, top + height}), wall});
    }
    const auto from_edges = [](const Entity& entity) {
      const auto [left, top, right, bottom] = *entity.edges;
      return Wall{Box{left, top, right - left, bottom - top}, entity.wall.response};
    };
    const auto copy = all;
    all.insert(all.end(), first.begin(), first.end());
    all.insert(all.end(), copy.begin(), copy.end());
    const Box<int> mover = random.box(6, 4);
    const Vec<int> delta = random.vec(9);
    ASSERT_EQ(answers(mover, delta, join(Walls{entities, from_edges}, first, Walls{entities, &Entity::wall})),
              answers(mover, delta, all))
        << mover << delta << all;
  }
}

TEST(Walls, WhichNamesThePartThatWasHitAndTheIndexInIt) {
  std::vector<Box<int>> enemies{{50, 0, 4, 4}, {50, 10, 4, 4}};
  const std::vector<Box<int>> none;
  const Tiles tiles{Vec{10, 10}, 9, 3, [](int column, int /*row*/) { return column == 8; }};
  const auto world = join(tiles, none, enemies, Grid{std::vector<Box<int>>{{0, 40, 90, 4}}});
  using Indices = std::array<std::optional<std::size_t>, 4>;
  const auto shoot = [&](int y) {
    const auto hit = ray_cast({-5, y}, {200, 0}, world);
    return hit ? world.which(hit->wall) : Indices{};
  };
  EXPECT_EQ(shoot(2), (Indices{{{}, {}, 0, {}}}));
  EXPECT_EQ(shoot(12), (Indices{{{}, {}, 1, {}}}));
  EXPECT_EQ(shoot(25), (Indices{{2 * 9 + 8, {}, {}, {}}}));
  enemies.push_back({});
  EXPECT_EQ(shoot(42), (Indices{{{}, {}, {}, 0}}));
  EXPECT_EQ(world.which(27 + 3 + 1), Indices{});

  const auto [anything_else, enemy] = join(world, enemies).which(30);
  EXPECT_TRUE(anything_else == 30U && !enemy);
}

/// A list that can only be walked is searched wall by wall, and a vector a block at a time.
template <class T>
void check_long_lists(T unit, Box<T> bad) {
  Random random(24);
  int stuck = 0;
  for (int round = 0; round < 1'500; ++round) {
    std::vector<Wall<T>> walls(random.between(10, 150));
    for (Wall<T>& wall : walls) wall = {as(random.box(30, 6), unit), random.response()};
    const std::size_t spoilt = random.between(0, 600);
    if (spoilt < walls.size()) walls[spoilt].box = bad;
    const Box<T> mover = as(random.box(30, 4), unit);
    const Vec<T> delta = as(random.vec(random.pick(std::array{3, 40})), unit);
    ASSERT_EQ(answers(mover, delta, walls),
              answers(mover, delta, std::forward_list(walls.begin(), walls.end())))
        << mover << delta << walls;
    if (spoilt < walls.size() && walls[spoilt].response != Response::ignore) {
      ASSERT_TRUE(aabb_move(mover, delta, walls).stuck);
      ++stuck;
    }
  }
  EXPECT_GT(stuck, 100);
}

TEST(Walls, ALongListLosesNoNearWallAndNoBadOne) {
  check_long_lists(1, {std::numeric_limits<int>::max(), 500, 9, 9});
  check_long_lists(1 << 24, {0, std::numeric_limits<int>::min(), 9, -9});
  check_long_lists(0.1F, {500, 500, 1, -std::numeric_limits<float>::quiet_NaN()});
  check_long_lists(1.F, {-2e37F, 500, 1, 1});
}

TEST(Walls, WithoutOneGiveWhatIgnoringItGives) {
  Random random(25);
  for (int round = 0; round < 3'000; ++round) {
    const auto walls = random.walls(8);
    const std::size_t self = random.between(0, std::ssize(walls) - 1);
    auto others = walls;
    others[self].response = Response::ignore;
    const Vec<int> delta = random.vec(9);
    ASSERT_EQ(answers(walls[self].box, delta, without(walls, self)), answers(walls[self].box, delta, others))
        << self << delta << walls;
  }
}

TEST(Walls, LandingOnASwitchCanShutADoorAhead) {
  std::vector<Wall<int>> walls{{{0, 9, 20, 4}}, {{50, 0, 4, 9}, Response::ignore}};
  const auto shut = [&](const MoveHit<int>&) { walls[1].response = Response::slide; };
  EXPECT_EQ(aabb_move({0, 0, 9, 9}, {99, 1}, walls, shut).box.right(), 50);
}

}  // namespace
}  // namespace graze::test
