// A grid must give exactly what its list gives, and read only the objects that are near.
#include <array>
#include <cstddef>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "answers.hpp"
#include "support.hpp"

namespace graze::test {
namespace {

/// Mostly small and near, but also long, huge, empty or far off.
Box<int> any_box(Random& random, int reach) {
  Box<int> box = random.box(reach, 8);
  if (random.one_in(20)) box.width = random.between(0, 300);
  if (random.one_in(20)) box.height = random.between(-5, 300);
  if (random.one_in(50)) box = random.box(20'000, random.pick(std::array{1, 9'000}));
  return box;
}

template <class T>
void check_grid_against_its_list(std::initializer_list<T> units) {
  Random random(26);
  std::size_t said = 0;
  Grid<T> grid;
  for (int scene = 0; scene < 150; ++scene) {
    const T unit = random.pick(std::vector(units));
    const int reach = random.pick(std::array{30, 150, 600});
    const Vec<int> far = random.vec(random.pick(std::array{0, 5'000}));
    const auto any_wall = [&] {
      return Wall{as(shifted(any_box(random, reach), far), unit), random.response()};
    };
    std::vector<Wall<T>> list(random.pick(std::array{1, 20, 300, 900}));
    for (Wall<T>& wall : list) wall = any_wall();
    grid.fill(list);
    for (int round = 0; round < 40; ++round) {
      const std::size_t changed = random.between(0, std::ssize(list) - 1);
      list[changed] = any_wall();
      grid.update(changed);
      const Box<T> mover = as(shifted(random.box(reach, random.pick(std::array{5, 5, 40})), far), unit);
      const Vec<T> delta = as(as(random.vec(6), random.pick(std::array{1, 3, 20, 200})), unit);
      const auto expected = answers(mover, delta, list);
      ASSERT_EQ(answers(mover, delta, grid), expected) << scene << ' ' << round << mover << delta;
      said += expected.size() - 3;
    }
  }
  EXPECT_GT(said, 50'000U);
}

TEST(Grid, GivesWhatItsListGivesInIntegers) { check_grid_against_its_list({1, 50'003}); }
TEST(Grid, GivesWhatItsListGivesInFloats) { check_grid_against_its_list({4.F, 0.1F, 1e-20F, 1e20F}); }

template <class T, class World>
std::vector<std::size_t> found(const Box<T>& area, const World& walls) {
  std::vector<std::size_t> indices;
  aabb_query(area, walls, Keep<std::size_t>{indices});
  return indices;
}

/// Squares of 8 in rows of 100, 20 apart.
template <class T>
std::vector<Box<T>> field(int count) {
  std::vector<Box<T>> boxes(count);
  for (int index = 0; index < count; ++index)
    boxes[index] = as<T>(Box{index % 100 * 20, index / 100 * 20, 8, 8});
  return boxes;
}

TEST(Grid, FindsThousandsInOrder) {
  const auto boxes = field<int>(30'000);
  const Grid grid{boxes};
  for (const int side : {100, 900, 1'000, 9'000})
    EXPECT_EQ(found(Box{50, 50, side, side}, grid), found(Box{50, 50, side, side}, boxes)) << side;
}

TEST(Grid, HugeTinyAndFarOffBoxesAreFoundAndCrowdNoCell) {
  auto boxes = field<double>(10'000);
  for (const Box<double>& odd :
       {Box{-1e307, 3000, 1e307, 1e307}, Box{-1e9, -99, 2e9, 9}, Box{1e-300, 1e-300, 1e-310, 1e-310},
        Box{9e306, -9e306, 1e300, 1e300}, Box{1e12, 1e12, 8, 8}})
    boxes.push_back(odd);
  const Grid grid{boxes};
  for (std::size_t index = 9'999; index < boxes.size(); ++index)
    EXPECT_EQ(found(boxes[index], grid), found(boxes[index], boxes)) << index;

  detail::Cells<double> cells;
  cells.fill(
      [&](std::size_t index) { return index < boxes.size() ? std::optional(boxes[index]) : std::nullopt; });
  int looked_at = 0;
  EXPECT_TRUE(cells.each_near({{500, 500}, {512, 514}}, 36, [&](const auto&) { ++looked_at; }));
  EXPECT_LT(looked_at, 50);
}

TEST(Grid, ARayAsksOnlyForTheObjectsAlongIt) {
  const auto boxes = field<int>(10'000);
  int asked = 0;
  const Grid grid{boxes, [&](const Box<int>& box) {
                    ++asked;
                    return Wall{box};
                  }};
  asked = 0;
  EXPECT_FALSE(ray_cast({0, 10}, {2'000'000, 2'000'000}, grid));
  EXPECT_LT(std::exchange(asked, 0), 2'500);
  EXPECT_EQ(ray_cast({10, 10}, {2'000'000, 2'000'000}, grid)->point, (Vec{20, 20}));
  EXPECT_LT(asked, 50);
}

TEST(Grid, ACrowdThatUpdatesItMovesAsAmongAList) {
  auto crowd = field<int>(300);
  auto listed = crowd;
  Grid grid{crowd};
  Random random(27);
  for (int step = 0; step < 9'000; ++step) {
    const std::size_t index = step % 300;
    const Vec<int> delta = random.vec(30);
    listed[index] = aabb_move(listed[index], delta, without(listed, index)).box;
    crowd[index] = aabb_move(crowd[index], delta, without(grid, index)).box;
    grid.update(index);
  }
  EXPECT_EQ(crowd, listed);
  for (const Box<int>& box : crowd) EXPECT_EQ(aabb_query(box, crowd), 1U);
}

TEST(Grid, SeesAResponseThatACallbackChanges) {
  std::vector<Wall<int>> walls{{{20, 0, 4, 9}, Response::bounce}, {{-9, 0, 4, 9}, Response::bounce}};
  const auto smash = [&](const MoveHit<int>& hit) { walls[hit.wall].response = Response::ignore; };
  EXPECT_EQ(aabb_move({0, 0, 9, 9}, {99, 0}, Grid{walls}, smash).box.left, 67);
}

TEST(Grid, RefusesAMoveWhileAWallIsOutOfRange) {
  std::vector<Wall<float>> walls{{{std::numeric_limits<float>::quiet_NaN(), 0, 1, 1}}};
  Grid grid{walls};
  const auto is_stuck = [&] { return aabb_move({0, 0, 1, 1}, {1, 1}, grid).stuck; };
  EXPECT_TRUE(is_stuck());
  walls[0].response = Response::ignore;
  EXPECT_FALSE(is_stuck());
  walls[0] = {{9, 9, 1, 1}};
  grid.update(0);
  EXPECT_FALSE(is_stuck());
}

TEST(Grid, OutlastsAListThatShrinksOrGrows) {
  constexpr Box<int> all{0, 0, 99, 99};
  EXPECT_TRUE(found(all, Grid<int>{}).empty());
  auto walls = solid(field<int>(3));
  Grid grid{walls};
  walls.pop_back();
  EXPECT_EQ(found(all, grid).size(), 2U);
  walls = solid(field<int>(4));
  grid.update(3);
  const Grid copy{grid};
  EXPECT_EQ(found(all, copy).size(), 4U);
}

}  // namespace
}  // namespace graze::test
