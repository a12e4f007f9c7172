#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <random>
#include <vector>

#include <benchmark/benchmark.h>
#include <box2d/b2_collision.h>
#include <graze/aabb.hpp>

#include "time_each.hpp"

namespace {

using graze::Box;
using graze::Vec;

template <class T>
struct Shot {
  Vec<T> from, delta;
};

class Scatter {
 public:
  template <class T>
  Box<T> box(int field) {
    return {between<T>(0, field), between<T>(0, field), between<T>(8, 48), between<T>(8, 48)};
  }

  /// One that starts outside `walls`, as Box2D finds nothing from inside.
  template <class T>
  Shot<T> shot(int field, const auto& walls) {
    while (true) {
      const Shot<T> shot{{between<T>(0, field), between<T>(0, field)},
                         {between<T>(-field / 2, field / 2), between<T>(-field / 2, field / 2)}};
      if (!ray_cast(shot.from, {0, 0}, walls)) return shot;
    }
  }

  template <class T>
  T between(int low, int high) {
    return static_cast<T>(low + static_cast<int>(random_() % static_cast<unsigned>(high - low + 1)));
  }

 private:
  std::mt19937 random_{1};
};

template <class T>
struct Pair {
  Shot<T> shot;
  std::array<Box<T>, 1> wall;
};

template <class T>
std::vector<Pair<T>> pairs(std::int64_t hit_percentage) {
  Scatter scatter;
  std::vector<Pair<T>> all(1 << 15);
  for (auto& [shot, wall] : all) {
    const bool hit = scatter.between<int>(0, 99) < hit_percentage;
    do {
      wall = {scatter.box<T>(200)};
      shot = scatter.shot<T>(200, wall);
    } while (ray_cast(shot.from, shot.delta, wall).has_value() != hit);
  }
  return all;
}

template <class T>
struct Level {
  std::vector<Box<T>> walls;
  std::vector<Shot<T>> shots;

  Level() : walls(100), shots(1 << 12) {
    Scatter scatter;
    std::ranges::generate(walls, [&] { return scatter.box<T>(1000); });
    std::ranges::generate(shots, [&] { return scatter.shot<T>(1000, walls); });
  }
};

b2AABB for_box2d(const Box<float>& box) {
  return {{box.left, box.top}, {box.left + box.width, box.top + box.height}};
}

b2RayCastInput for_box2d(const Shot<float>& shot) {
  return {{shot.from.x, shot.from.y}, {shot.from.x + shot.delta.x, shot.from.y + shot.delta.y}, 1};
}

template <class T>
void ray(benchmark::State& state) {
  time_each(state, pairs<T>(state.range(0)),
            [](const Pair<T>& pair) { return ray_cast(pair.shot.from, pair.shot.delta, pair.wall); });
}

void box2d_ray(benchmark::State& state) {
  std::vector<std::pair<b2RayCastInput, b2AABB>> inputs;
  for (const auto& [shot, wall] : pairs<float>(state.range(0)))
    inputs.emplace_back(for_box2d(shot), for_box2d(wall[0]));
  time_each(state, inputs, [](const auto& input) {
    b2RayCastOutput output;
    return input.second.RayCast(&output, input.first) ? std::optional(output) : std::nullopt;
  });
}

template <class T>
void level_ray(benchmark::State& state) {
  const Level<T> level;
  time_each(state, level.shots,
            [&](const Shot<T>& shot) { return ray_cast(shot.from, shot.delta, level.walls); });
}

void box2d_level_ray(benchmark::State& state) {
  const Level<float> level;
  std::vector<b2AABB> walls(level.walls.size());
  std::ranges::transform(level.walls, walls.begin(), [](const Box<float>& wall) { return for_box2d(wall); });
  time_each(state, level.shots, [&](const Shot<float>& shot) {
    b2RayCastInput input = for_box2d(shot);
    std::optional<b2RayCastOutput> nearest;
    for (const b2AABB& wall : walls) {
      if (b2RayCastOutput output; wall.RayCast(&output, input)) {
        nearest = output;
        input.maxFraction = output.fraction;
      }
    }
    return nearest;
  });
}

BENCHMARK(box2d_ray)->Arg(50)->Arg(5);
BENCHMARK(ray<int>)->Arg(50)->Arg(5);
BENCHMARK(ray<float>)->Arg(50)->Arg(5);
BENCHMARK(box2d_level_ray);
BENCHMARK(level_ray<int>);
BENCHMARK(level_ray<float>);

}  // namespace
