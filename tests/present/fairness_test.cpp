// The promise of no unfair death, judged by the painter's pixels alone.
#include <array>

#include <gtest/gtest.h>

#include "game/round.hpp"
#include "present/scene_painter.hpp"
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

  assets::Picture bird_{width, ui::usual_picture.height};
  assets::Picture obstacles_{width, ui::usual_picture.height};
};

/// Painting every frame of open sky would make the test slow and no stronger.
bool near_anything(const sim::World& world) {
  constexpr int reach = assets::bird_size / 2 + 5;
  const Point bird = world.bird.pixel();
  const sim::Obstacle& obstacle = world.surroundings.nearest;
  const bool beside = bird.x + reach > obstacle.x;
  return bird.y - reach < (beside ? obstacle.gap_top : 0) ||
         bird.y + reach > (beside ? obstacle.gap_bottom : sim::field_height);
}

TEST(Fairness, NoFrameOverlapsAndEveryCrashWasOnePixelFromOverlapping) {
  constexpr int runs = 3000;
  Judge judge;
  Random random(1);
  std::array<int, 3> causes{};
  for (int seed = 0; seed < runs; ++seed) {
    game::Round round({.mode = static_cast<sim::Mode>(seed % sim::mode_count), .seed = seed});
    round.start();
    const auto scene = [&] {
      return round.scene({ui::usual_picture.width, random.between(0, fraction_one)});
    };
    for (testing::Clumsy player(seed); !round.world().crash;) {
      const bool given_up = round.world().score >= 3;
      if (given_up ? seed % 4 < 2 : player.wants_flap(round.world())) round.flap();
      round.step();
      ASSERT_FALSE(near_anything(round.world()) && judge.overlap(scene())) << seed;
    }

    present::Scene blocked = scene();
    ASSERT_FALSE(judge.overlap(blocked)) << seed;
    const sim::Touch& touch = *round.world().crash;
    ASSERT_EQ(std::abs(touch.normal.x) + std::abs(touch.normal.y), 1) << seed;
    blocked.bird.centre = {blocked.bird.centre.x - touch.normal.x, blocked.bird.centre.y - touch.normal.y};
    ASSERT_TRUE(judge.overlap(blocked)) << seed;
    ++causes[static_cast<int>(touch.cause)];

    while (seed % 10 == 0 && !round.bird().settled()) {
      round.step();
      ASSERT_FALSE(judge.overlap(scene())) << seed;
    }
    Scene sunken = scene();
    ++sunken.bird.centre.y;
    ASSERT_TRUE(seed % 10 != 0 || judge.overlap(sunken))
        << "the bird must come to rest on something: " << seed;
  }
  for (const int count : causes) EXPECT_GT(count, 20);
}

}  // namespace
}  // namespace wingbeat::present
