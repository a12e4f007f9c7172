// The ways in which people spell their calls must all compile, and the box queries must work at compile time.
#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include <graze/aabb.hpp>
#include <graze/mask.hpp>

using graze::Box;
using graze::Mask;
using graze::Vec;

namespace {

constexpr Box hero{0, 0, 10, 10};
constexpr std::array floors{Box{-50, 20, 100, 10}};

static_assert(aabb_overlaps(hero, {5, 5, 10, 10}));
static_assert(!graze::aabb_overlaps({0, 0, 1, 1}, {1, 0, 1, 1}));
static_assert(graze::aabb_overlaps<float>({0, 0, 1.5F, 1}, {1, 0, 1, 1}));
static_assert(aabb_resolve(Box{0.5, 0, 10, 10}, {10, 0, 10, 10}) == Vec{-0.5, 0});
static_assert(static_cast<double>(aabb_sweep(hero, {0, 40}, floors[0])->time) == 0.25);
static_assert(static_cast<float>(graze::aabb_sweep({0, 0, 10, 10}, Vec{0, 40}, {0, 20, 1, 1})->time) ==
              0.25F);
static_assert(
    aabb_sweep(Box<float>{.left = 0, .top = 0, .width = 1, .height = 1}, {2, 0}, {2, 0, 1, 1})->time == 0.5F);
static_assert(aabb_move(hero, {5, 50}, floors).box == Box{5, 10, 10, 10});
static_assert(aabb_move(hero, {5, 50}, std::span(floors)).hits[0].wall == 0);
static_assert(aabb_move(hero, {5, 50}, {floors[0]}).hits.size() == 1);
static_assert(aabb_move(hero, {5, 50}, {}).hits.empty());
static_assert(aabb_move(hero, {5, 50}, std::array<Box<int>, 0>{}).box == Box{5, 50, 10, 10});
static_assert(aabb_move(Box{0, 0.1, 1, 1.2}, {1, 0}, {{-5, 1, 10, 1}}).hits[0].normal == Vec{0.0, -1.0});
static_assert(aabb_union(floors) == floors[0]);
static_assert(graze::aabb_union({hero, floors[0]}) == Box{-50, 0, 100, 30});
static_assert(graze::aabb_union({Box{0.5, 0, 1, 1}}) == Box{0.5, 0, 1, 1});
static_assert(graze::aabb_union({}) == Box{0, 0, 0, 0});

template <class T, class Walls>
concept TakesWalls = requires(Box<T> box, Walls walls) {
  aabb_move(box, {1, 2}, std::forward<Walls>(walls));
  box = aabb_union(std::forward<Walls>(walls));
};

template <class T, class B = Box<T>>
constexpr bool takes_any_walls =
    TakesWalls<T, std::vector<B>&> && TakesWalls<T, const std::vector<B>&> && TakesWalls<T, std::vector<B>> &&
    TakesWalls<T, std::array<B, 2>&> && TakesWalls<T, const std::array<B, 2>&> &&
    TakesWalls<T, std::array<const B, 2>> && TakesWalls<T, std::span<B>> &&
    TakesWalls<T, std::span<const B>> && TakesWalls<T, std::span<B, 2>> &&
    TakesWalls<T, B (&)[2]>;  // NOLINT(modernize-avoid-c-arrays)

static_assert(takes_any_walls<std::int32_t> && takes_any_walls<float> && takes_any_walls<double>);

static_assert(requires(Mask mask, std::vector<std::uint8_t> vector, const std::array<std::uint8_t, 4> array) {
  mask = Mask::from_alpha(vector, 2, 2);
  mask = Mask::from_alpha(array, 2, 2);
  mask = Mask::from_alpha(std::span(vector), 2, 2);
  mask = Mask::from_alpha(std::vector<std::uint8_t>(4), 2, 2);
  mask = Mask::from_alpha({}, 0, 0);
  graze::mask_overlaps(mask, {0, 0}, Mask{}, Vec{1, 1});
  graze::mask_sweep(mask, {0, 0}, {3, 4}, mask, {})->contact.x;
});

}  // namespace
