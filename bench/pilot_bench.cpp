#include <algorithm>
#include <chrono>
#include <vector>

#include <benchmark/benchmark.h>

#include "pilot/autopilot.hpp"
#include "pilot/coach.hpp"
#include "tests/support/crashes.hpp"

namespace wingbeat {
namespace {

using Clock = std::chrono::steady_clock;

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

/// Each tick counts with its best time over all passes, which takes out the machine's own hiccups.
void autopilot_slowest_tick(benchmark::State& state) {
  std::vector best(ticks, Clock::duration::max());
  for ([[maybe_unused]] auto pass : state) {
    sim::World world({static_cast<sim::Mode>(state.range(0)), 1});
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

/// Over a thousand crashes. Each call counts with its best time, as above.
void coach_slowest_slice(benchmark::State& state) {
  std::vector<replay::Run> runs(1000);
  for (sim::Seed seed = 0; replay::Run & run : runs)
    run = testing::crash_of_some_player(static_cast<sim::Mode>(state.range(0)), seed++);
  std::vector<Clock::duration> best;
  for ([[maybe_unused]] auto pass : state) {
    std::size_t call = 0;
    for (const replay::Run& run : runs) {
      for (pilot::Coach coach(run); !coach.done(); ++call) {
        const Clock::time_point start = Clock::now();
        coach.think();
        const Clock::duration time = Clock::now() - start;
        if (call == best.size()) best.push_back(time);
        best[call] = std::min(best[call], time);
      }
    }
  }
  state.counters["slowest_us"] = std::chrono::duration<double, std::micro>(std::ranges::max(best)).count();
  state.counters["calls_a_crash"] = static_cast<double>(best.size()) / static_cast<double>(runs.size());
}
BENCHMARK(coach_slowest_slice)
    ->DenseRange(0, sim::mode_count - 1)
    ->Iterations(5)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace wingbeat
