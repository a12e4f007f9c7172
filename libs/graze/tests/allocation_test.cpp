// Runs each query, through its longest path, while counting calls of operator new.
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

#include <graze/graze.hpp>

namespace {
int allocations = 0;
}

// Inlined, these would look to GCC like malloc paired with delete.
[[gnu::noinline]] void* operator new(std::size_t size) {
  ++allocations;
  void* memory = std::malloc(size);
  if (memory == nullptr) std::abort();
  return memory;
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

int main() {
  const std::vector<graze::Box<double>> room{
      {-9, -9, 50, 9}, {-9, -9, 9, 50}, {30, -9, 9, 50}, {-9, 30, 50, 9}};
  const graze::Box<double> sunk{-6, -6, 10, 10};
  const auto dot = graze::Mask::from_alpha(std::array<std::uint8_t, 1>{1}, 1, 1);
  graze::Grid grid{room};
  const int in_set_up = allocations;

  const bool answered =
      aabb_overlaps(sunk, room[0]) && aabb_resolve(sunk, room[0]) && aabb_sweep(sunk, {50, 0}, room[2]) &&
      aabb_move(sunk, {50, 60}, room).hits.size() == 4 && aabb_union(room).width == 50 &&
      mask_overlaps(dot, {1, 1}, dot, {1, 1}) && mask_sweep(dot, {0, 0}, {9, 9}, dot, {5, 5});

  const graze::Tiles coins{graze::Vec{1.0, 1.0}, 30, 30, [](int, int) { return graze::Response::cross; }};
  const auto world = join(
      graze::Walls{room, [](const auto& box) { return graze::Wall{box, graze::Response::bounce}; }}, coins);
  const graze::Box<double> ball{1, 1, 2, 2};
  int contacts = 0;
  const auto count = [&](const auto&) { ++contacts; };
  const bool answered_more = !aabb_move(ball, {500, 300}, world, count).stuck && contacts > 1000 &&
                             aabb_cast(ball, {50, 9}, room) && ray_cast({1, 1}, {50, 9}, world) &&
                             aabb_meet(ball, {9, 0}, {9, 1, 1, 1}, {-9, 0}) &&
                             aabb_carry(ball, {{{5, 0, 9, 9}, {1, 0, 9, 9}}}, room).stuck &&
                             aabb_nudge(ball, {0, -9}, room, {4, 0}) == ball &&
                             aabb_query(ball, world) == 4 && point_query({1, 1}, world) == 1 && dot.at(0, 0);

  grid.fill(room);
  grid.update(0);
  const bool grid_answered =
      aabb_move(sunk, {50, 60}, without(grid, 3)).hits.size() == 3 && ray_cast({1, 1}, {500, 9}, grid);

  const int in_queries = allocations - in_set_up;
  std::printf("%d allocations in set-up, %d in queries\n", in_set_up, in_queries);
  return answered && answered_more && grid_answered && in_set_up > 0 && in_queries == 0 ? EXIT_SUCCESS
                                                                                        : EXIT_FAILURE;
}
