#include <array>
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
    sim::World world({mode, run.course.seed});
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
  player.game.resize({{static_cast<int>(state.range(0)), ui::usual_scene.height}});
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
  int frames = 0;
  double paint_seconds = 0;
  double copy_seconds = 0;
  std::size_t allocated = 0;
  for ([[maybe_unused]] auto iteration : state) {
    const std::size_t before = allocations();
    const double seconds = time_batch([&] {
      present::Frame frame = player.game.frame();
      // In flight all of it scrolls, so that the painter can keep no more than it really does.
      const int scrolled = state.range(1) == 0 ? 2 * (++frames % 8) : 0;
      frame.scene.camera += scrolled;
      frame.scene.travelled += scrolled;
      benchmark::DoNotOptimize(painter.paint(frame).data());
    });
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

/// The same in a live round, with a flock of 100 and without, and what it costs to be handed one in mid-air.
void racing_a_flock(benchmark::State& state) {
  const replay::Run run = testing::run_to(12);
  std::vector<present::Ghost> flock;
  for (int rival = 0; rival < present::max_ghosts; ++rival) {
    replay::Run other = testing::run_to(13 + rival % 20);
    other.flaps[1] += rival % 7 - 3;
    other.flaps[2 + rival % 5] += rival % 3 - 1;
    flock.push_back({replay::fly(other), "Rival"});
  }
  const auto seconds_of = [](auto work) {
    const auto start = Clock::now();
    work();
    return std::chrono::duration<double>(Clock::now() - start).count();
  };
  std::array<present::Painter, 2> painters;
  std::array<double, 2> seconds{};
  double setting = 0;
  int frames = 0;
  for ([[maybe_unused]] auto iteration : state) {
    std::array<testing::Player, 2> players;
    players[1].set(&game::HostConfig::ghosts, flock);
    for (int tick = 2; tick < run.result.ticks - 200; tick += 2, ++frames) {
      for (const int side : {0, 1}) {
        seconds[side] += seconds_of([&] {
          players[side].fly(run, tick);
          benchmark::DoNotOptimize(painters[side].paint(players[side].game.frame()).data());
        });
      }
    }
    setting += seconds_of([&] { players[0].set(&game::HostConfig::ghosts, flock); });
  }
  state.counters["times_alone"] = seconds[1] / seconds[0];
  state.counters["frames_to_set"] = setting / static_cast<double>(state.iterations()) / (seconds[0] / frames);
}
BENCHMARK(racing_a_flock)->Iterations(5)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace wingbeat::bench
