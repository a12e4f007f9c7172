// Released replays depend on these hashes. If one changes, undo the change or make it a new rules version.
#include <cstdint>

#include <gtest/gtest.h>

#include "sim/masks.hpp"
#include "sim/world.hpp"
#include "tests/support/clumsy.hpp"

namespace wingbeat::sim {
namespace {

constexpr Mode version_1_modes = 2;

/// FNV-1a over whole numbers.
struct Hash {
  void add(std::int64_t number) { value = (value ^ static_cast<std::uint64_t>(number)) * 0x100000001b3U; }

  void add(const graze::Mask& mask) {
    const auto dot = graze::Mask::from_alpha(std::array<std::uint8_t, 1>{1}, 1, 1);
    add(mask.width());
    for (int y = 0; y < mask.height(); ++y) {
      for (int x = 0; x < mask.width(); ++x) add(graze::mask_overlaps(mask, {0, 0}, dot, {x, y}) ? 1 : 0);
    }
  }

  std::uint64_t value = 0xcbf29ce484222325U;
};

TEST(RulesVersion1, MasksArePinned) {
  Hash hash;
  for (const graze::Mask& bird : masks().birds) hash.add(bird);
  for (Mode mode = 0; mode < version_1_modes; ++mode) {
    hash.add(masks().uppers[static_cast<int>(modes[mode].style)]);
    hash.add(masks().lowers[static_cast<int>(modes[mode].style)]);
  }
  EXPECT_EQ(hash.value, 12977617053045816927U);
}

TEST(RulesVersion1, RunsArePinned) {
  Hash hash;
  for (int round = 0; round < 1000; ++round) {
    World world(static_cast<Mode>(round % version_1_modes), (round - 500) * (max_seed / 500));
    for (testing::Clumsy player(round); !world.crash;) {
      step(world, player.wants_flap(world));
      for (const int number : {world.bird.centre.x, world.bird.centre.y, int{world.bird.pose}, world.score})
        hash.add(number);
    }
    hash.add(static_cast<int>(world.crash->cause));
  }
  EXPECT_EQ(hash.value, 17426828530444811665U);
}

}  // namespace
}  // namespace wingbeat::sim
