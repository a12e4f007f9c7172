// The promise of no unfair death, judged by the painter's pixels alone.
#include <array>
#include <utility>

#include <gtest/gtest.h>

#include "pilot/simulated_player.hpp"
#include "present/round/round.hpp"
#include "present/scene/scene_painter.hpp"
#include "tests/support/clumsy.hpp"
#include "ui/viewport.hpp"

namespace wingbeat::present {
namespace {

/// Paints the bird and the obstacles on separate sheets, just wide enough for the bird.
class Judge {
 public:
  bool overlap(present::Scene scene) {
    scene.camera = scene.bird.centre.x - width / 2;
    const Rect rows = bird_.clip({0, scene.bird.centre.y + ui::bar_height - width / 2, width, width});
    bird_.fill(rows, 0);
    obstacles_.fill(rows, 0);
    paint_bird(bird_, scene);
    paint_obstacles(obstacles_, scene);
    int shared = 0;
    for (int y = rows.top; y < rows.top + rows.height; ++y) {
      const bool in_field = y >= ui::bar_height && y < ui::ground_top;
      for (int x = 0; x < width; ++x)
        shared += bird_.row(y)[x] != 0 && (!in_field || obstacles_.row(y)[x] != 0) ? 1 : 0;
    }
    return shared > 0;
  }

 private:
  static constexpr int width = assets::bird_size + 8;

  assets::Picture bird_{width, ui::usual_scene.height};
  assets::Picture obstacles_{width, ui::usual_scene.height};
};

/// Painting every frame of open sky would make the test slow and no stronger.
bool near_anything(const sim::World& world) {
  constexpr int reach = assets::bird_size / 2 + 5;
  const Point bird = world.bird.pixel();
  const sim::Obstacle obstacle = world.terrain.placed(world.terrain.nearest);
  const bool beside = bird.x + reach > obstacle.x;
  return bird.y - reach < (beside ? obstacle.gap_top : 0) ||
         bird.y + reach > (beside ? obstacle.gap_bottom : sim::field_height);
}

/// Flies well up to a score, clumsily for three more points, and then flaps always or never.
class Loser {
 public:
  /// Where gaps swing, most rounds get to those that do.
  Loser(int seed, const sim::Rules& rules)
      : seed_(seed), good_until_(rules.max_swing > 0 ? seed % 11 : 0), good_(seed, 10), clumsy_(seed) {}

  bool wants_flap(const sim::World& world) {
    if (world.score < good_until_) return good_.wants_flap(world);
    return world.score < good_until_ + 3 ? clumsy_.wants_flap(world) : seed_ % 4 < 2;
  }

 private:
  int seed_;
  int good_until_;
  pilot::SimulatedPlayer good_;
  testing::Clumsy clumsy_;
};

/// Whether the edge that the bird touched was moving towards it.
bool met_by_container(const sim::World& world) {
  const sim::Obstacle& obstacle = world.terrain.nearest;
  const int sinks = obstacle.at(world.tick).gap_top - obstacle.at(world.tick - 1).gap_top;
  return world.crash && world.crash->cause == sim::Cause::pipe && sinks != 0 &&
         world.crash->normal.y == sinks;
}

TEST(Fairness, NoFrameOverlapsAndEveryCrashWasOnePixelFromOverlapping) {
  constexpr int runs = 3000;
  Judge judge;
  Random random(1);
  std::array<int, 3> causes{};
  int met = 0;
  for (int seed = 0; seed < runs; ++seed) {
    present::Round round({.course = {static_cast<sim::Mode>(seed % sim::mode_count), seed}});
    round.start();
    const auto scene = [&] { return round.scene({ui::usual_scene.width, random.between(0, fraction_one)}); };
    for (Loser player(seed, round.world().rules()); !round.world().crash;) {
      if (player.wants_flap(round.world())) round.flap();
      round.step();
      ASSERT_FALSE(near_anything(round.world()) && judge.overlap(scene())) << seed;
    }

    present::Scene blocked = scene();
    ASSERT_FALSE(judge.overlap(blocked)) << seed;
    const sim::Collision& touch = *round.world().crash;
    ASSERT_EQ(std::abs(touch.normal.x) + std::abs(touch.normal.y), 1) << seed;
    blocked.bird.centre = {blocked.bird.centre.x - touch.normal.x, blocked.bird.centre.y - touch.normal.y};
    ASSERT_TRUE(judge.overlap(blocked)) << seed;
    ++causes[static_cast<int>(touch.cause)];
    met += met_by_container(round.world()) ? 1 : 0;

    while (seed % 10 == 0 && !round.bird().at_rest()) {
      round.step();
      ASSERT_FALSE(judge.overlap(scene())) << seed;
    }
    Scene sunken = scene();
    ++sunken.bird.centre.y;
    ASSERT_TRUE(seed % 10 != 0 || judge.overlap(sunken))
        << "the bird must come to rest on something: " << seed;
  }
  for (const int count : causes) EXPECT_GT(count, 20);
  EXPECT_GT(met, 20);
}

TEST(Fairness, ContainersThatMoveOnForAnotherPlayerNeverOverlapACrashedBird) {
  constexpr sim::Mode cranes = 2;
  Judge judge;
  int carried = 0;
  for (int seed = 0; seed < 150; ++seed) {
    present::Round round({.course = {cranes, seed}}, 2);
    round.start();
    pilot::SimulatedPlayer winner(seed, 0);
    Loser loser(seed, round.world().rules());
    replay::Flight losing({.course = {cranes, seed}});
    for (int last_y = 0; !round.world().crash && round.world().tick < losing.world().tick + 300;) {
      if (winner.wants_flap(round.world())) round.flap(0);
      if (!losing.world().crash && loser.wants_flap(losing.world())) {
        losing.flap();
        round.flap(1);
      }
      losing.step();
      round.step();
      if (!losing.world().crash) continue;
      Scene scene = round.scene({ui::usual_scene.width, 0});
      scene.bird = scene.other_players.front().sprite;
      scene.leftmost = losing.world().terrain.nearest;
      ASSERT_FALSE(judge.overlap(scene)) << seed;
      carried += scene.bird.centre.y < std::exchange(last_y, scene.bird.centre.y) ? 1 : 0;
    }
  }
  EXPECT_GT(carried, 100) << "some birds must have been lifted";
}

}  // namespace
}  // namespace wingbeat::present
