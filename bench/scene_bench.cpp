#include <ctime>
#include <span>
#include <vector>

#include <benchmark/benchmark.h>

#include "base/random.hpp"
#include "present/scene/scene_painter.hpp"
#include "ui/viewport.hpp"

namespace wingbeat::bench {
namespace {

/// Paints a scene that moves as in a round, and turns it into pixels.
class Round {
 public:
  explicit Round(sim::Mode mode) : world_({mode, 7}) {}

  /// Processor seconds for these frames.
  double paint(int frames, std::span<present::GhostSprite> ghosts = {}) {
    present::Scene scene{
        .world = &world_, .bird = {{bird_x, 200}, 0}, .ghosts = ghosts, .leftmost = world_.unscored};
    const std::clock_t start = std::clock();
    for (int frame = 0; frame < frames; ++frame) {
      scene.travelled = scene.clock = clock_ += 2;
      scene.camera = bird_x - ui::bird_column(frame_.width()) + clock_ % 64;
      for (present::GhostSprite& ghost : ghosts) ghost.sprite.centre.y += clock_ % 64 < 32 ? 2 : -2;
      painter_.paint(frame_, scene);
      benchmark::DoNotOptimize(pixels_.update(frame_, painter_.palette()).data());
    }
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  }

  static constexpr int bird_x = 440;

 private:
  sim::World world_;
  present::ScenePainter painter_;
  assets::Picture frame_{ui::usual_scene.width, ui::usual_scene.height};
  present::PixelCache pixels_;
  int clock_ = 0;
};

/// 100 ghosts all over the bird's column, a fifth of them fallen behind, in the smallest usual picture.
void flock(benchmark::State& state) {
  Random random(1);
  std::vector<present::GhostSprite> ghosts(100);
  for (int i = 0; present::GhostSprite & ghost : ghosts) {
    ghost.sprite = {{Round::bird_x - (i % 5 == 4 ? random.between(0, 80) : 0), random.between(20, 380)},
                    static_cast<assets::Pose>(random.between(0, assets::pose_count - 1))};
    if (i++ < 3) ghost.name = "Somebody";
  }
  Round round(static_cast<sim::Mode>(state.range(0)));
  round.paint(200, ghosts);
  double alone = 0;
  double crowded = 0;
  for ([[maybe_unused]] auto iteration : state) {
    alone += round.paint(32);
    crowded += round.paint(32, ghosts);
  }
  state.counters["times_no_ghost"] = crowded / alone;
}
BENCHMARK(flock)->ArgName("mode")->DenseRange(0, sim::mode_count - 1)->Iterations(100);

}  // namespace
}  // namespace wingbeat::bench
