#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <random>
#include <vector>

#include <benchmark/benchmark.h>
#include <box2d/b2_distance.h>
#include <graze/aabb.hpp>

#include "time_each.hpp"

namespace {

using graze::Box;
using graze::Vec;

template <class T>
struct Pair {
  Box<T> mover;
  Vec<T> delta;
  Box<T> wall;
};

/// The same pairs for every contender. They start apart, the given percentage hit, and there are too many for
/// a branch predictor to learn.
template <class T>
std::vector<Pair<T>> pairs(std::int64_t hit_percentage) {
  std::mt19937 random(1);
  const auto between = [&](int low, int high) {
    return static_cast<T>(low + static_cast<int>(random() % static_cast<unsigned>(high - low + 1)));
  };
  const auto box = [&] { return Box<T>{between(0, 200), between(0, 200), between(8, 48), between(8, 48)}; };
  std::vector<Pair<T>> all(1 << 15);
  for (Pair<T>& pair : all) {
    const bool hit = static_cast<std::int64_t>(random() % 100) < hit_percentage;
    do {
      pair = {box(), {between(-100, 100), between(-100, 100)}, box()};
    } while (aabb_overlaps(pair.mover, pair.wall) ||
             aabb_sweep(pair.mover, pair.delta, pair.wall).has_value() != hit);
  }
  return all;
}

template <class T>
void sweep(benchmark::State& state) {
  time_each(state, pairs<T>(state.range(0)),
            [](const Pair<T>& pair) { return aabb_sweep(pair.mover, pair.delta, pair.wall); });
}

struct TextbookHit {
  double time;
  Vec<double> normal;
};

/// The slab method as tutorials give it, with no checks of its input.
std::optional<TextbookHit> textbook_sweep(const Pair<double>& pair) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  struct Slab {
    double entry, exit;
  };
  const auto slab = [](double start, double size, double speed, double wall, double wall_size) -> Slab {
    const double near = wall - (start + size);
    const double far = wall + wall_size - start;
    if (speed == 0) return {near < 0 && far > 0 ? -infinity : infinity, infinity};
    return {std::min(near / speed, far / speed), std::max(near / speed, far / speed)};
  };
  const auto& [mover, delta, wall] = pair;
  const Slab x = slab(mover.left, mover.width, delta.x, wall.left, wall.width);
  const Slab y = slab(mover.top, mover.height, delta.y, wall.top, wall.height);
  const double entry = std::max(x.entry, y.entry);
  if (entry >= std::min(x.exit, y.exit) || entry < 0 || entry > 1) return std::nullopt;
  if (x.entry > y.entry) return TextbookHit{entry, {delta.x > 0 ? -1.0 : 1.0, 0}};
  return TextbookHit{entry, {0, delta.y > 0 ? -1.0 : 1.0}};
}

void textbook(benchmark::State& state) {
  time_each(state, pairs<double>(state.range(0)),
            [](const Pair<double>& pair) { return textbook_sweep(pair); });
}

/// Box2D's polygons are made beforehand, so only the cast is timed.
void shape_cast(benchmark::State& state) {
  struct Polygons {
    std::array<b2Vec2, 4> mover, wall;
    b2Vec2 delta;
  };
  const auto corners = [](const Box<float>& box) {
    const float right = box.left + box.width;
    const float bottom = box.top + box.height;
    return std::array<b2Vec2, 4>{
        {{box.left, box.top}, {right, box.top}, {right, bottom}, {box.left, bottom}}};
  };
  std::vector<Polygons> inputs;
  for (const auto& pair : pairs<float>(state.range(0)))
    inputs.push_back({corners(pair.mover), corners(pair.wall), {pair.delta.x, pair.delta.y}});

  b2ShapeCastInput cast;
  cast.transformA.SetIdentity();
  cast.transformB.SetIdentity();
  cast.proxyA.m_count = cast.proxyB.m_count = 4;
  cast.proxyA.m_radius = cast.proxyB.m_radius = b2_polygonRadius;
  time_each(state, inputs, [&](const Polygons& polygons) {
    cast.proxyA.m_vertices = polygons.wall.data();
    cast.proxyB.m_vertices = polygons.mover.data();
    cast.translationB = polygons.delta;
    b2ShapeCastOutput output;
    return b2ShapeCast(&output, &cast) ? std::optional(output.lambda) : std::nullopt;
  });
}

/// A corridor of 16-pixel tiles, with its floor at y = 0 and its ceiling at y = -32.
template <class T>
std::vector<Box<T>> corridor(std::int64_t tiles) {
  std::vector<Box<T>> walls;
  for (std::int64_t column = -tiles / 4; column < tiles / 4; ++column) {
    for (const int top : {0, -48})
      walls.push_back({static_cast<T>(column * 16), static_cast<T>(top), 16, 16});
  }
  return walls;
}

template <class T>
void time_move(benchmark::State& state, Box<T> mover) {
  const auto walls = corridor<T>(state.range(0));
  time_each(state, std::vector{mover}, [&](const Box<T>& box) {
    const auto moved = aabb_move(box, {3, 2}, walls);
    return moved.stuck ? std::nullopt : std::optional(moved.box);
  });
}

template <class T>
void walk(benchmark::State& state) {
  time_move<T>(state, {2, -14, 12, 14});
}
void sunk(benchmark::State& state) { time_move<float>(state, {2, -11, 12, 14}); }
void crushed(benchmark::State& state) { time_move<float>(state, {2, -34, 12, 36}); }

BENCHMARK(shape_cast)->Arg(50)->Arg(5);
BENCHMARK(textbook)->Arg(50)->Arg(5);
BENCHMARK(sweep<int>)->Arg(50)->Arg(5);
BENCHMARK(sweep<float>)->Arg(50)->Arg(5);
BENCHMARK(walk<int>)->Arg(1'000)->Arg(10'000);
BENCHMARK(walk<float>)->Arg(1'000)->Arg(10'000);
BENCHMARK(sunk)->Arg(1'000)->Arg(10'000);
BENCHMARK(crushed)->Arg(1'000)->Arg(10'000);

}  // namespace
