// Long lists against a filter of the user's own, and Grid against itself and Box2D's dynamic tree.
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <random>
#include <utility>
#include <vector>

#include <benchmark/benchmark.h>
#include <box2d/b2_dynamic_tree.h>
#include <graze/graze.hpp>

#include "time_each.hpp"

namespace {

using graze::Box;
using graze::Vec;

template <class T>
struct Body {
  Box<T> box;
  Vec<T> velocity;
};

/// Bodies of 8 to 24 pixels, one to each 48 by 48 on average.
template <class T>
std::vector<Body<T>> scatter(std::int64_t count, std::int64_t among, unsigned seed) {
  std::mt19937 random(seed);
  const auto side = static_cast<int>(48 * std::sqrt(among));
  const auto between = [&](int low, int high) {
    return static_cast<T>(low + static_cast<int>(random() % static_cast<unsigned>(high - low + 1)));
  };
  std::vector<Body<T>> bodies(count);
  for (Body<T>& body : bodies)
    body = {{between(0, side), between(0, side), between(8, 24), between(8, 24)},
            {between(-4, 4), between(-4, 4)}};
  return bodies;
}

/// Walls, and movers that start outside them.
template <class T>
struct Scene {
  std::vector<Body<T>> walls, movers;
  graze::Grid<T> grid{walls, &Body<T>::box};

  /// The movers keep to a part of the world that holds `part` walls.
  Scene(std::int64_t count, std::int64_t mover_count, std::int64_t part)
      : walls(scatter<T>(count, count, 1)), movers(scatter<T>(mover_count, part, 2)) {
    std::erase_if(movers, [&](const Body<T>& mover) { return aabb_query(mover.box, grid) > 0; });
  }
};

template <class T>
std::optional<Box<T>> move_among(const Body<T>& mover, const auto& walls) {
  int contacts = 0;
  const Box<T> box = aabb_move(mover.box, mover.velocity, walls, [&](const auto&) { ++contacts; }).box;
  return contacts > 0 ? std::optional(box) : std::nullopt;
}

/// A list of 1,000 objects. Sorted from left to right, it lets the processor guess every branch of a filter.
template <class T>
void time_list(benchmark::State& state, auto query) {
  Scene<T> scene(1'000, 1'000, 1'000);
  if (state.range(0) == 1)
    std::ranges::sort(scene.walls, {}, [](const Body<T>& wall) { return wall.box.left; });
  time_each(state, scene.movers, [&](const Body<T>& mover) { return query(mover, scene.walls); });
}

template <class T>
void whole_list(benchmark::State& state) {
  time_list<T>(state, [](const Body<T>& mover, const std::vector<Body<T>>& walls) {
    return move_among(mover, graze::Walls{walls, &Body<T>::box});
  });
}

template <class T>
void filtered_list(benchmark::State& state) {
  std::vector<Body<T>> near;
  time_list<T>(state, [&](const Body<T>& mover, const std::vector<Body<T>>& walls) {
    const Box<T> area{mover.box.left - 5, mover.box.top - 5, mover.box.width + 10, mover.box.height + 10};
    near.clear();
    std::ranges::copy_if(walls, std::back_inserter(near), [area](const Body<T>& wall) {
      return wall.box.left < area.right() && area.left < wall.box.right() && wall.box.top < area.bottom() &&
             area.top < wall.box.bottom();
    });
    return move_among(mover, graze::Walls{std::as_const(near), &Body<T>::box});
  });
}

void time_grid(benchmark::State& state, auto query) {
  const Scene<float> scene(state.range(0), 1 << 15, state.range(1));
  time_each(state, scene.movers, [&](const Body<float>& mover) { return query(mover, scene.grid); });
}

void grid_move(benchmark::State& state) {
  time_grid(state, [](const Body<float>& mover, const auto& grid) { return move_among(mover, grid); });
}

void grid_query(benchmark::State& state) {
  time_grid(state, [](const Body<float>& mover, const auto& grid) {
    return aabb_query({mover.box.left, mover.box.top, 48, 48}, grid);
  });
}

void grid_ray(benchmark::State& state) {
  time_grid(state, [](const Body<float>& mover, const auto& grid) {
    return ray_cast(mover.box.centre(), mover.velocity * 100, grid);
  });
}

/// One frame of 5,000 bodies that bounce off each other. `step` moves one and keeps the index up to date.
void time_crowd(benchmark::State& state, std::vector<Body<float>>& bodies, auto step) {
  int frame = 0;
  while (state.KeepRunning()) {
    const bool turn_back = ++frame % 30 == 0;  // so that the crowd does not thin out
    for (std::size_t index = 0; index < bodies.size(); ++index) {
      if (turn_back) bodies[index].velocity *= -1;
      step(index);
    }
  }
}

void bounce(Body<float>& body, const auto& walls) {
  body.box = aabb_move(body.box, body.velocity, walls, [&](const graze::MoveHit<float>& hit) {
               body.velocity = hit.deflect(body.velocity);
             }).box;
}

graze::Wall<float> bouncy(const Body<float>& body) { return {body.box, graze::Response::bounce}; }

/// Bodies that do not overlap.
std::vector<Body<float>> crowd() {
  const Scene<float> scene(9'000, 0, 0);
  std::vector<Body<float>> bodies;
  std::ranges::copy_if(scene.walls, std::back_inserter(bodies),
                       [&](const Body<float>& body) { return aabb_query(body.box, scene.grid) == 1; });
  bodies.resize(5'000);
  return bodies;
}

/// With an argument of 1 the grid is also filled afresh each frame, as after objects were added or removed.
void grid_crowd(benchmark::State& state) {
  auto bodies = crowd();
  graze::Grid grid{bodies, bouncy};
  time_crowd(state, bodies, [&](std::size_t index) {
    if (index == 0 && state.range(0) == 1) grid.fill(bodies, bouncy);
    bounce(bodies[index], without(grid, index));
    grid.update(index);
  });
}

void tree_crowd(benchmark::State& state) {
  // Box2D pads its boxes by 0.1, which is made for metres.
  const auto in_metres = [](const Box<float>& box, Vec<float> margin) {
    constexpr float pixel = 1.F / 32;
    return b2AABB{{(box.left - margin.x) * pixel, (box.top - margin.y) * pixel},
                  {(box.right() + margin.x) * pixel, (box.bottom() + margin.y) * pixel}};
  };
  struct Neighbours {
    b2DynamicTree tree;
    const Body<float>* self = nullptr;
    std::vector<graze::Wall<float>> walls;

    bool QueryCallback(int32 proxy) {  // NOLINT(readability-identifier-naming): Box2D calls it by this name.
      const auto* body = static_cast<const Body<float>*>(tree.GetUserData(proxy));
      if (body != self) walls.push_back(bouncy(*body));
      return true;
    }
  } near;
  auto bodies = crowd();
  std::vector<int32> proxies;
  proxies.reserve(bodies.size());
  for (Body<float>& body : bodies) proxies.push_back(near.tree.CreateProxy(in_metres(body.box, {}), &body));
  time_crowd(state, bodies, [&](std::size_t index) {
    Body<float>& body = bodies[index];
    near.self = &body;
    near.walls.clear();
    near.tree.Query(&near, in_metres(body.box, {std::abs(body.velocity.x), std::abs(body.velocity.y)}));
    bounce(body, near.walls);
    near.tree.MoveProxy(proxies[index], in_metres(body.box, {}),
                        {body.velocity.x / 32, body.velocity.y / 32});
  });
}

void grid_fill(benchmark::State& state) {
  Scene<float> scene(5'000, 0, 0);
  while (state.KeepRunning()) scene.grid.fill(scene.walls, &Body<float>::box);
}

void grid_sizes(benchmark::internal::Benchmark* runs) {
  runs->Args({1'000, 1'000})->Args({100'000, 1'000})->Args({100'000, 100'000});
}

BENCHMARK(whole_list<int>)->Arg(0)->Arg(1);
BENCHMARK(whole_list<float>)->Arg(0)->Arg(1);
BENCHMARK(whole_list<double>)->Arg(0)->Arg(1);
BENCHMARK(filtered_list<int>)->Arg(0)->Arg(1);
BENCHMARK(filtered_list<float>)->Arg(0)->Arg(1);
BENCHMARK(filtered_list<double>)->Arg(0)->Arg(1);
BENCHMARK(grid_move)->Apply(grid_sizes);
BENCHMARK(grid_query)->Apply(grid_sizes);
BENCHMARK(grid_ray)->Apply(grid_sizes);
BENCHMARK(grid_crowd)->Arg(0)->Arg(1);
BENCHMARK(tree_crowd);
BENCHMARK(grid_fill);

}  // namespace
