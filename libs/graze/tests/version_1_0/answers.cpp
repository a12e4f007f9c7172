// Prints a hash of what graze answers on seeded cases. It must stay what the headers of 1.0 gave.
#include <bit>
#include <cstdint>
#include <cstdio>
#include <span>
#include <vector>

#include <graze/aabb.hpp>
#include <graze/mask.hpp>

namespace {

// Names that a game may well have, and that these two headers must not take.
struct Wall {};
struct Walls {};
struct Tiles {};
struct Hit {};
using namespace graze;
static_assert(sizeof(Wall) + sizeof(Walls) + sizeof(Tiles) + sizeof(Hit) == 4);

// The functions that were not overloaded can be passed around.
constexpr auto overlaps = &aabb_overlaps<int>;
constexpr auto resolve = &aabb_resolve<float>;
constexpr auto sweep = &aabb_sweep<double>;
constexpr auto sweep_masks = &mask_sweep;
constexpr auto from_alpha = &Mask::from_alpha;
static_assert(overlaps({0, 0, 2, 2}, {1, 1, 2, 2}) && resolve({0, 0, 2, 2}, {1, 1, 2, 2}) &&
              sweep({0, 0, 1, 1}, {5, 0}, {2, 0, 1, 1}));
static_assert(noexcept(aabb_move(Box{0, 0, 1, 1}, {1, 1}, std::declval<std::vector<Box<int>>&>())));

std::uint64_t hash = 0;
std::uint32_t seed = 1;

void note(auto... numbers) {
  ((hash = (std::rotl(hash, 5) ^ std::bit_cast<std::uint64_t>(static_cast<double>(numbers) + 0.0)) *
           0x9e3779b97f4a7c15),
   ...);
}

template <class T>
T number(int low, int high, T divisor) {
  seed = seed * 1'664'525 + 1'013'904'223;
  return static_cast<T>(low + static_cast<int>(seed >> 8) % (high - low + 1)) / divisor;
}

template <class T>
void ask(T divisor) {
  const auto box = [&] {
    return Box<T>{number(-90, 90, divisor), number(-90, 90, divisor), number(20, 50, divisor),
                  number(20, 50, divisor)};
  };
  for (int round = 0; round < 5'000; ++round) {
    const Box<T> mover = box();
    const Vec<T> delta{number(-99, 99, divisor), number(-99, 99, divisor)};
    const std::vector<Box<T>> walls{box(), box(), box()};
    if (const auto hit = aabb_sweep(mover, delta, walls[0])) {
      const auto [normal, time, overlap] = *hit;
      note(normal.x, normal.y, time, overlap.x, overlap.y);
    }
    const auto [end, hits, stuck] = aabb_move<T>(mover, delta, {walls.data(), walls.size()});
    note(end.left, end.top, stuck, aabb_union(walls).width);
    for (const auto& hit : hits)
      note(hit.normal.x, hit.normal.y, hit.time, hit.overlap.x, hit.overlap.y, hit.wall);
  }
}

}  // namespace

int main() {
  ask(1);
  ask(7.F);
  ask(7.0);
  const Mask dot = from_alpha(std::vector<std::uint8_t>{1}, 1, 1);
  if (const auto hit = sweep_masks(dot, {0, 0}, {9, 9}, dot, {5, 5})) {
    const auto [position, normal, time, contact] = *hit;
    note(position.x, position.y, normal.x, time, contact.x);
  }
  std::printf("%llx\n", static_cast<unsigned long long>(hash));
}
