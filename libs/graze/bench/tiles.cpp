#include <cmath>
#include <cstdint>
#include <optional>
#include <random>
#include <vector>

#include <benchmark/benchmark.h>
#include <graze/graze.hpp>

#include "time_each.hpp"

namespace {

using graze::Box;
using graze::Vec;

/// A square map of 16-pixel tiles, in which every fifth row is a floor.
struct Map {
  int side;
  std::vector<std::uint8_t> solid;

  explicit Map(std::int64_t tiles) : side(static_cast<int>(std::sqrt(tiles))) {
    for (int tile = 0; tile < side * side; ++tile) solid.push_back(tile / side % 5 == 4 ? 1 : 0);
  }

  /// Heroes that walk on the floors, all over the map.
  template <class T>
  std::vector<Box<T>> heroes() const {
    std::mt19937 random(1);
    std::vector<Box<T>> all(1 << 12);
    for (Box<T>& hero : all)
      hero = {static_cast<T>(16 + random() % ((side - 3) * 16)),
              static_cast<T>(random() % (side / 5) * 80 + 50), 12, 14};
    return all;
  }
};

template <class T>
void on_tiles(benchmark::State& state) {
  const Map map(state.range(0));
  const auto is_solid = [&](int column, int row) { return map.solid[row * map.side + column]; };
  const graze::Tiles tiles{Vec<T>{16, 16}, map.side, map.side, is_solid};
  time_each(state, map.heroes<T>(), [&](const Box<T>& hero) {
    const auto moved = aabb_move(hero, {3, 2}, tiles);
    return moved.hits.empty() ? std::nullopt : std::optional(moved.box);
  });
}

BENCHMARK(on_tiles<int>)->Arg(100)->Arg(1'000'000);
BENCHMARK(on_tiles<float>)->Arg(100)->Arg(1'000'000);

}  // namespace
