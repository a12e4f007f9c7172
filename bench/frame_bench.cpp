#include <chrono>
#include <cstring>
#include <vector>

#include <benchmark/benchmark.h>

#include "bench/allocations.hpp"
#include "present/painter.hpp"
#include "tests/support/player.hpp"

namespace wingbeat::bench {
namespace {

using Clock = std::chrono::steady_clock;

/// The painter draws its art over its first frames.
constexpr int frames_to_prepare = 120;

void simulation(benchmark::State& state) {
  const auto mode = static_cast<sim::Mode>(state.range(0));
  const replay::Run run = testing::run_to(200, 7, mode);
  const std::size_t before = allocations();
  std::size_t allocated = 0;
  for ([[maybe_unused]] auto iteration : state) {
    sim::World world(mode, run.seed);
    for (std::size_t flown = 0; !world.crash;) {
      const bool flap = flown < run.flaps.size() && run.flaps[flown] == world.tick;
      flown += flap ? 1 : 0;
      sim::step(world, flap);
    }
    benchmark::DoNotOptimize(world);
    allocated = allocations() - before;
  }
  state.counters["allocations"] = static_cast<double>(allocated);
  state.counters["times_real_time"] = {static_cast<double>(run.result.ticks) / sim::ticks_per_second,
                                       benchmark::Counter::kIsIterationInvariantRate};
}
BENCHMARK(simulation)->ArgName("mode")->DenseRange(0, sim::mode_count - 1);

/// Two themes blending, a ghost, pipes, and then either confetti or a crash's feathers under Game Over.
void painting(benchmark::State& state) {
  testing::Player player;
  player.game.resize({{static_cast<int>(state.range(0)), ui::usual_picture.height}});
  player.game.race(replay::encode(testing::run_to(26)));
  const replay::Run run = testing::run_to(27);
  player.fly(run, run.result.ticks - 60);
  if (state.range(1) != 0) {
    player.wait_for(game::State::over);
    player.wait(270);
  }

  present::Painter painter;
  for (int frame = 0; frame < frames_to_prepare; ++frame) painter.paint(player.game.frame());
  const auto pixels = painter.paint(player.game.frame());
  const std::vector<present::Pixel> source(pixels.begin(), pixels.end());
  std::vector<present::Pixel> target(source.size());
  // In turns, so that both meet the same machine; in batches, so that each has the cache to itself.
  const auto time_batch = [](auto work) {
    const auto start = Clock::now();
    for (int repeat = 0; repeat < 32; ++repeat) {
      work();
      benchmark::ClobberMemory();
    }
    return std::chrono::duration<double>(Clock::now() - start).count() / 32;
  };
  double paint_seconds = 0;
  double copy_seconds = 0;
  std::size_t allocated = 0;
  for ([[maybe_unused]] auto iteration : state) {
    const std::size_t before = allocations();
    const double seconds =
        time_batch([&] { benchmark::DoNotOptimize(painter.paint(player.game.frame()).data()); });
    allocated += allocations() - before;
    state.SetIterationTime(seconds);
    paint_seconds += seconds;
    copy_seconds += time_batch([&] { std::memcpy(target.data(), source.data(), pixels.size_bytes()); });
  }
  benchmark::DoNotOptimize(target.data());
  state.counters["allocations"] = static_cast<double>(allocated);
  state.counters["times_memcpy"] = paint_seconds / copy_seconds;
}
BENCHMARK(painting)
    ->ArgNames({"width", "game_over"})
    ->ArgsProduct({{288, 910}, {0, 1}})
    ->UseManualTime()
    ->Iterations(100)
    ->Unit(benchmark::kMicrosecond);

/// Time, ticks, events, widgets and pixels together, as a shell drives them through a replay at 60 Hz.
void whole_frame(benchmark::State& state) {
  game::Game game({});
  game.watch(replay::encode(testing::run_to(200)));
  present::Painter painter;
  for (int frame = 0; frame < frames_to_prepare; ++frame) painter.paint(game.frame());
  ui::Microseconds now = 0;
  std::size_t allocated = 0;
  for ([[maybe_unused]] auto iteration : state) {
    const std::size_t before = allocations();
    game.advance(now += 16'667);
    while (game.next_event()) continue;
    benchmark::DoNotOptimize(painter.paint(game.frame()).data());
    allocated += allocations() - before;
  }
  state.counters["allocations"] = static_cast<double>(allocated);
}
BENCHMARK(whole_frame)->Iterations(6000)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace wingbeat::bench
