#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <vector>

#include <benchmark/benchmark.h>

namespace wingbeat::bench {

/// Reports the slowest step of some sliced work. `run(timed)` does all the work, and passes each step to
/// `timed`. A step counts with its best time over all passes, which takes out the machine's hiccups.
void measure_slowest_step(benchmark::State& state, const auto& run) {
  using Clock = std::chrono::steady_clock;
  std::vector<Clock::duration> best;
  for ([[maybe_unused]] auto pass : state) {
    std::size_t index = 0;
    run([&](const auto& step) {
      const Clock::time_point start = Clock::now();
      step();
      const Clock::duration time = Clock::now() - start;
      if (index == best.size()) best.push_back(time);
      best[index] = std::min(best[index], time);
      ++index;
    });
  }
  state.counters["steps"] = static_cast<double>(best.size());
  state.counters["slowest_us"] = std::chrono::duration<double, std::micro>(std::ranges::max(best)).count();
}

}  // namespace wingbeat::bench
