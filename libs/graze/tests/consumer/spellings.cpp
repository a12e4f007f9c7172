// The ways in which people spell their calls must all compile, and the box queries must work at compile time.
#include <array>
#include <list>
#include <optional>
#include <ranges>

#include <graze/graze.hpp>

namespace {

using graze::Box;
using graze::Response;
using graze::Vec;

// Braces take their type from the walls.
constexpr std::array ground{Box{-9.F, 1, 20, 1}};
static_assert(graze::aabb_move({0, 0, .5F, .5F}, {.25F, 9}, ground).box == Box{.25F, .5F, .5F, .5F});
static_assert(graze::aabb_cast({0, 0, .5F, .5F}, {1, 1}, ground)->box == Box{.5F, .5F, .5F, .5F});
static_assert(graze::aabb_cast<float>({0, 0, 1, 1}, {.x = 0, .y = 1}, ground)->wall == 0);
static_assert(graze::ray_cast({.5F, 0}, {0, 2}, ground)->point == Vec{.5F, 1});
static_assert(graze::aabb_cast({0, 0, 1, 1}, {0, 1}, {ground[0]}) &&
              graze::aabb_cast({0, 0, 1, 1}, {9, 0}, {{5, 0, 1, 1}}));
static_assert(graze::ray_cast({0, 0}, {0, 2}, {ground[0]}) && !graze::ray_cast(Vec{0.5, 0}, {0, 2}, {}));
static_assert(graze::aabb_contains({0, 0, 1, 1}, {0, 0}) && aabb_contains(ground[0], {.5F, 1.5F}));
static_assert(aabb_meet(Box{0, 0, 1, 1}, {4, 0}, {5, 0, 1, 1}, {-4, 0})->b == Box{3, 0, 1, 1});

struct Crate {
  Box<double> box;
};
constexpr std::array crates{Crate{{0, 0, 2, 2}}};
constexpr graze::Tiles tiles{Vec{1.0, 1.0}, 9, 9, [](int, int row) { return row == 5; }};
constexpr auto world = join(graze::Walls{crates, &Crate::box}, tiles,
                            std::array{graze::Wall{Box{20.0, 0, 1, 1}, Response::cross}});
static_assert(aabb_move({3, 0, 1, 1}, {1, 9}, world).hits[0].wall == 1 + 5 * 9 + 3);
static_assert(world.which(1 + 5 * 9 + 3)[1] == 5U * 9 + 3);
static_assert(aabb_carry({6, 1, 1, 1},
                         {{{5, 0, 3, 3}, {6, 1, 3, 3}, Response::cross, graze::Carries::within}}, world)
                  .box == Box{7.0, 2, 1, 1});
static_assert(aabb_carry({4, 4, 1, 1}, {{{4, 2, 1, 1}, {4, 4, 1, 1}}}, world).stuck);
static_assert(aabb_nudge({1.5, 3, 1, 1}, {0, -2}, world, {1, 0}).left == 2);
static_assert(aabb_query({0, 0, 30, 30}, world) == 11 && point_query({20, 0}, world) == 1);

static_assert(aabb_query({0, 0, 30, 30}, without(world, 0)) == 10);

// A list long enough to be searched in blocks.
constexpr graze::Walls posts{std::views::iota(0, 40), [](int post) { return Box{post * 2.0, 0, 1, 1}; }};
static_assert(aabb_move({41, 0, 1, 1}, {9, 0}, posts).hits[0].wall == 21);

static_assert(Vec{1, 2} + Vec{3, 4} * 2 - -Vec{3, 5} / 2 == Vec{8, 12} && 0.5 * Vec{1.F, 2} == Vec{.5F, 1});
static_assert([] {
  Vec vec{1.F, 2};
  vec += {2, 1};
  vec -= Vec{1.F, 0};
  vec *= 4;
  return vec /= 2.0;
}() == Vec{4.F, 6});
static_assert(Box{1, 2, 3, 5}.right() == 4 && Box{1, 2, 3, 5}.bottom() == 7);
static_assert(Box{1, 2, 3, 5}.centre() == Vec{2, 4} && Box{1.0, 2, 3, 5}.centre() == Vec{2.5, 4.5});

// A program's own operators and overloads come before graze's.
namespace own {
template <class T>
constexpr int operator+(Vec<T> /*a*/, Vec<T> /*b*/) {
  return 1;
}
constexpr int operator*(Vec<int> /*vec*/, double /*factor*/) { return 2; }
constexpr int aabb_move(Box<double> /*mover*/, Vec<int> /*delta*/, const Crate& /*wall*/) { return 3; }
static_assert(Vec{1, 2} + Vec{1, 2} == 1 && Vec{1, 2} * 0.5 == 2 &&
              aabb_move(crates[0].box, {1, 2}, crates[0]) == 3);
}  // namespace own

// The results have names.
static_assert(requires(Box<int> box, std::list<Box<int>> list, graze::Mask mask) {
  graze::MoveResult<int>{aabb_move(box, {1, 1}, list)};
  graze::MoveHit<int>{aabb_move(box, {1, 1}, list).hits[0]};
  graze::SweepHit<int>{*aabb_sweep(box, {1, 1}, aabb_union(list))};
  graze::MeetHit<int>{*aabb_meet(box, {1, 1}, box, {0, 0})};
  graze::CastHit<int>{*aabb_cast(box, {1, 1}, list)};
  graze::RayHit<int>{*ray_cast({0, 0}, {1, 1}, list)};
  graze::Fraction{graze::MaskHit{*mask_sweep(mask, {0, 0}, {1, 1}, mask, {0, 0})}.time};
});

constexpr bool takes_views() {
  auto boxes =
      crates | std::views::filter([](const Crate&) { return true; }) | std::views::transform(&Crate::box);
  const graze::Walls numbered{std::views::iota(0, 3), [](int left) { return Box{left, 0, 1, 1}; }};
  return graze::point_query({1, 1}, boxes) == 1 && graze::point_query({2, 0}, numbered) == 1;
}
static_assert(takes_views());

}  // namespace
