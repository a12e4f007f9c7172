#include <algorithm>
#include <chrono>
#include <vector>

#include <benchmark/benchmark.h>

#include "pilot/autopilot.hpp"

namespace wingbeat {
namespace {

constexpr int seconds = 600;
constexpr int ticks = seconds * sim::ticks_per_second;

/// Ten minutes of deciding and flying. `times_real_time` is seconds flown per second.
void autopilot_in_mode(benchmark::State& state) {
  for ([[maybe_unused]] auto pass : state) {
    sim::World world(static_cast<sim::Mode>(state.range(0)), 1);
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

/// Each tick counts with its best time over all passes, which takes out the machine's own hiccups.
void autopilot_slowest_tick(benchmark::State& state) {
  using Clock = std::chrono::steady_clock;
  std::vector best(ticks, Clock::duration::max());
  for ([[maybe_unused]] auto pass : state) {
    sim::World world(static_cast<sim::Mode>(state.range(0)), 1);
    pilot::Autopilot autopilot;
    for (Clock::duration& time : best) {
      const Clock::time_point start = Clock::now();
      const bool flap = autopilot.wants_flap(world);
      time = std::min(time, Clock::now() - start);
      sim::step(world, flap);
    }
  }
  state.counters["slowest_us"] = std::chrono::duration<double, std::micro>(std::ranges::max(best)).count();
}
BENCHMARK(autopilot_slowest_tick)->DenseRange(0, sim::mode_count - 1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace wingbeat
