#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include <benchmark/benchmark.h>
#include <graze/mask.hpp>

#include "time_each.hpp"

namespace {

using graze::Mask;
using graze::Vec;

/// One shape in both forms: a mask, and the list of 4x4 cells whose middle is solid.
struct Sprite {
  Mask mask;
  std::vector<Vec<int>> cells;
};

template <class IsSolid>
Sprite draw(int width, int height, IsSolid is_solid) {
  Sprite sprite;
  std::vector<std::uint8_t> alpha;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      alpha.push_back(is_solid(x, y) ? 255 : 0);
      if (x % 4 == 2 && y % 4 == 2 && is_solid(x, y)) sprite.cells.push_back({x - 2, y - 2});
    }
  }
  sprite.mask = Mask::from_alpha(alpha, width, height);
  return sprite;
}

Sprite bird() {
  return draw(32, 24, [](int x, int y) {
    return 9 * (2 * x - 31) * (2 * x - 31) + 16 * (2 * y - 23) * (2 * y - 23) <= 9216;
  });
}

/// Its cap is 4 pixels wider on each side than its shaft.
Sprite pipe() {
  return draw(52, 320, [](int x, int y) { return y < 24 || (x >= 4 && x < 48); });
}

struct Tick {
  Vec<int> from, delta;
};

bool cells_touch(const Sprite& mover, const Tick& tick, const Sprite& wall) {
  const Vec<int> at{tick.from.x + tick.delta.x, tick.from.y + tick.delta.y};
  return std::ranges::any_of(mover.cells, [&](Vec<int> cell) {
    return std::ranges::any_of(wall.cells, [&](Vec<int> other) {
      return std::abs(at.x + cell.x - other.x) < 4 && std::abs(at.y + cell.y - other.y) < 4;
    });
  });
}

/// Ticks at a flapping bird's speeds, round the cap and down the shaft, that neither method calls a hit.
/// The rectangles overlap at both ends of each, so none is settled without looking at pixels.
std::vector<Tick> near_misses(const Sprite& mover, const Sprite& wall) {
  const auto within = [](int x, int y) { return x > -32 && x < 52 && y > -24; };
  std::vector<Tick> ticks;
  for (int y = -23; y < 60; ++y) {
    for (int x = -31; x < 52; ++x) {
      const Tick tick{{x, y}, {1 + (y + 24) % 2, (x + y + 60) % 7 - 2}};
      if (within(x + tick.delta.x, y + tick.delta.y) &&
          !mask_sweep(mover.mask, tick.from, tick.delta, wall.mask, {}) && !cells_touch(mover, tick, wall))
        ticks.push_back(tick);
    }
  }
  return ticks;
}

void near_miss(benchmark::State& state) {
  const Sprite mover = bird();
  const Sprite wall = pipe();
  time_each(state, near_misses(mover, wall),
            [&](const Tick& tick) { return mask_sweep(mover.mask, tick.from, tick.delta, wall.mask, {}); });
}

void cell_pairs(benchmark::State& state) {
  const Sprite mover = bird();
  const Sprite wall = pipe();
  time_each(state, near_misses(mover, wall),
            [&](const Tick& tick) { return cells_touch(mover, tick, wall); });
}

/// Moves of any length that meet the pipe half way, along the same line.
void long_sweep(benchmark::State& state) {
  const Mask mover = bird().mask;
  const Mask wall = pipe().mask;
  const auto length = static_cast<int>(state.range(0));
  time_each(state, std::vector<Tick>{{{-length / 2, 100 - length / 4}, {length, length / 2}}},
            [&](const Tick& tick) { return mask_sweep(mover, tick.from, tick.delta, wall, {}); });
}

BENCHMARK(cell_pairs);
BENCHMARK(near_miss);
BENCHMARK(long_sweep)->Arg(1'000)->Arg(1'000'000);

}  // namespace
