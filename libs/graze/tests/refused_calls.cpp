// Each call would cut a float to an integer. refuses_calls.cmake checks that none compiles, warnings or not.
#include <vector>

#include <graze/graze.hpp>

void cut(float x, graze::Box<int> box, const std::vector<graze::Box<int>>& walls, const graze::Mask& mask) {
  (void)graze::aabb_overlaps({0, 0, .9F, .9F}, {.5F, .5F, .9F, .9F});
  (void)graze::aabb_overlaps({x, 0, 1, 1}, {x, 0, 1, 1});
  (void)graze::aabb_overlaps({x, 0, 1, 1}, {0, 0, 1, 1});
  (void)graze::aabb_overlaps(box, {x, 0, 1, 1});
  (void)graze::aabb_resolve({x, 0, 1, 1}, {0, 0, 1, 1});
  (void)graze::aabb_resolve(box, {x, 0, 1, 1});
  (void)graze::aabb_contains({x, 0, 1, 1}, {1, 0});
  (void)graze::aabb_contains(box, {0, x});
  (void)graze::aabb_sweep({x, 0, 1, 1}, {1, 0}, box);
  (void)graze::aabb_sweep(box, {0, x}, box);
  (void)graze::aabb_sweep(box, {1, 0}, {x, 0, 1, 1});
  (void)graze::aabb_meet({x, 0, 1, 1}, {1, 0}, box, {1, 0});
  (void)graze::aabb_meet(box, {0, x}, box, {1, 0});
  (void)graze::aabb_meet(box, {1, 0}, {x, 0, 1, 1}, {1, 0});
  (void)graze::aabb_meet(box, {1, 0}, box, {0, x});
  (void)graze::aabb_move({x, 0, 1, 1}, {1, 0}, walls);
  (void)graze::aabb_move(box, {0, x}, walls);
  (void)graze::aabb_move({x, 0, 1, 1}, {1, 0}, {box});
  (void)graze::aabb_move(box, {0, x}, {box});
  (void)graze::aabb_move(box, {1, 0}, {{x, x, x, x}});
  (void)graze::aabb_cast({x, 0, 1, 1}, {1, 0}, walls);
  (void)graze::aabb_cast(box, {0, x}, walls);
  (void)graze::aabb_cast({x, 0, 1, 1}, {1, 0}, {box});
  (void)graze::aabb_cast(box, {0, x}, {box});
  (void)graze::aabb_cast(box, {1, 0}, {{x, x, x, x}});
  (void)graze::ray_cast({0, x}, {1, 0}, walls);
  (void)graze::ray_cast({1, 0}, {0, x}, walls);
  (void)graze::ray_cast({0, x}, {1, 0}, {box});
  (void)graze::ray_cast({1, 0}, {0, x}, {box});
  (void)graze::ray_cast({1, 0}, {1, 0}, {{x, x, x, x}});
  (void)graze::aabb_query({x, 0, 1, 1}, walls);
  (void)graze::point_query({0, x}, walls);
  (void)graze::aabb_nudge({x, 0, 1, 1}, {1, 0}, walls, {1, 0});
  (void)graze::aabb_nudge(box, {0, x}, walls, {1, 0});
  (void)graze::aabb_nudge(box, {1, 0}, walls, {0, x});
  (void)graze::aabb_carry({x, 0, 1, 1}, {{box, box}}, walls);
  (void)graze::aabb_carry({x, 0, 1, 1}, std::vector{graze::Platform{box, box}}, walls);
  (void)graze::aabb_union({{x, x, x, x}});
  (void)graze::aabb_move(box, {0, x}, walls, [](auto) {});
  (void)graze::aabb_move({x, 0, 1, 1}, {1, 0}, {});
  (void)mask.at(x, 0);
}
