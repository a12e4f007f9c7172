// Released replays depend on these hashes. If one changes, undo the change or make it a new rules version.
#include <cstdint>

#include <gtest/gtest.h>

#include "sim/masks.hpp"
#include "sim/world.hpp"
#include "tests/support/clumsy.hpp"

namespace wingbeat::sim {
namespace {

/// Those of the first release. A later mode has hashes of its own.
constexpr Mode first_modes = 2;
constexpr Mode cranes = 2;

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

  /// A clumsy player's round, tick by tick.
  void add_round(Mode mode, int round) {
    World world({mode, (round - 500) * (max_seed / 500)});
    for (testing::Clumsy player(round); !world.crash;) {
      step(world, player.wants_flap(world));
      for (const int number : {world.bird.centre.x, world.bird.centre.y, int{world.bird.pose}, world.score})
        add(number);
    }
    add(static_cast<int>(world.crash->cause));
  }

  std::uint64_t value = 0xcbf29ce484222325U;
};

TEST(RulesVersion1, MasksArePinned) {
  Hash hash;
  for (int pose = 0; pose < assets::upright_pose_count; ++pose) hash.add(masks().birds[pose]);
  for (Mode mode = 0; mode < first_modes; ++mode) {
    hash.add(masks().uppers[static_cast<int>(modes[mode].style)]);
    hash.add(masks().lowers[static_cast<int>(modes[mode].style)]);
  }
  EXPECT_EQ(hash.value, 12977617053045816927U);
}

TEST(RulesVersion1, RunsArePinned) {
  Hash hash;
  for (int round = 0; round < 1000; ++round) hash.add_round(static_cast<Mode>(round % first_modes), round);
  EXPECT_EQ(hash.value, 17426828530444811665U);
}

TEST(RulesVersion1, TheContainersAndTheirSwingArePinned) {
  Hash hash;
  hash.add(masks().uppers[static_cast<int>(modes[cranes].style)]);
  hash.add(masks().lowers[static_cast<int>(modes[cranes].style)]);
  const ObstacleSequence obstacles{&modes[cranes], -max_seed};
  for (Obstacle obstacle = obstacles.first(); obstacle.index < 100; obstacle = obstacles.after(obstacle)) {
    for (int tick = 0; tick < 1000; ++tick) hash.add(obstacle.at(tick).gap_top);
  }
  EXPECT_EQ(hash.value, 1457761627247617606U);
}

TEST(RulesVersion1, TheDragonflyIsPinned) {
  Hash hash;
  hash.add(masks().dragonfly);
  EXPECT_EQ(hash.value, 1864936955474051153U);
}

TEST(RulesVersion1, RunsAmongCranesArePinned) {
  Hash hash;
  for (int round = 0; round < 1000; ++round) hash.add_round(cranes, round);
  EXPECT_EQ(hash.value, 12118139154850622793U);
}

}  // namespace
}  // namespace wingbeat::sim
