#include <vector>

#include <benchmark/benchmark.h>

#include "bench/slowest_step.hpp"
#include "pilot/autopilot.hpp"
#include "pilot/coach.hpp"
#include "tests/support/crashes.hpp"

namespace wingbeat {
namespace {

constexpr int seconds = 600;
constexpr int ticks = seconds * sim::ticks_per_second;

/// Ten minutes of deciding and flying. `times_real_time` is seconds flown per second.
void autopilot_in_mode(benchmark::State& state) {
  for ([[maybe_unused]] auto pass : state) {
    sim::World world({static_cast<sim::Mode>(state.range(0)), 1});
    pilot::Autopilot autopilot;
    for (int tick = 0; tick < ticks; ++tick) sim::step(world, autopilot.wants_flap(world));
    if (world.crash) {
      state.SkipWithError("the autopilot crashed");
      break;
    }
  }
  state.counters["times_real_time"] = {seconds, benchmark::Counter::kIsIterationInvariantRate};
}
BENCHMARK(autopilot_in_mode)->DenseRange(0, sim::mode_count - 1)->Unit(benchmark::kMillisecond);

void autopilot_slowest_tick(benchmark::State& state) {
  bench::measure_slowest_step(state, [&](const auto& timed) {
    sim::World world({static_cast<sim::Mode>(state.range(0)), 1});
    pilot::Autopilot autopilot;
    for (int tick = 0; tick < ticks; ++tick) timed([&] { sim::step(world, autopilot.wants_flap(world)); });
  });
}
BENCHMARK(autopilot_slowest_tick)->DenseRange(0, sim::mode_count - 1)->Unit(benchmark::kMillisecond);

/// Over a thousand crashes.
void coach_slowest_slice(benchmark::State& state) {
  std::vector<replay::Run> runs(1000);
  for (sim::Seed seed = 0; replay::Run & run : runs)
    run = testing::crash_of_some_player(static_cast<sim::Mode>(state.range(0)), seed++);
  bench::measure_slowest_step(state, [&](const auto& timed) {
    for (const replay::Run& run : runs) {
      for (pilot::Coach coach(run); !coach.done();) timed([&] { coach.think(); });
    }
  });
}
BENCHMARK(coach_slowest_slice)
    ->DenseRange(0, sim::mode_count - 1)
    ->Iterations(5)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace wingbeat
