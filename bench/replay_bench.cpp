#include <cstdint>
#include <map>
#include <string>

#include <benchmark/benchmark.h>

#include "pilot/autopilot.hpp"
#include "replay/code.hpp"
#include "replay/flight.hpp"

namespace wingbeat {
namespace {

const replay::Run& run_of(std::int64_t hours) {
  static std::map<std::int64_t, replay::Run> runs;
  if (!runs.contains(hours)) {
    replay::Flight flight({.course = {.seed = 1}});
    pilot::Autopilot autopilot;
    for (std::int64_t left = hours * 3600 * sim::ticks_per_second; left > 0; --left, flight.step()) {
      if (autopilot.wants_flap(flight.world())) flight.flap();
    }
    runs[hours] = replay::fly(flight.run());
  }
  return runs[hours];
}

/// The baseline: the same ticks with no code to read.
void replay_fly_hours(benchmark::State& state) {
  const replay::Run& run = run_of(state.range(0));
  for ([[maybe_unused]] auto pass : state) benchmark::DoNotOptimize(replay::fly(run));
}
BENCHMARK(replay_fly_hours)->Arg(1)->Unit(benchmark::kMillisecond);

void replay_verify_hours(benchmark::State& state) {
  const std::string code = replay::encode(run_of(state.range(0)));
  for ([[maybe_unused]] auto pass : state) {
    const replay::Verdict reading = replay::verify(code);
    if (reading.fault != replay::Fault::none ||
        reading.run.result.ticks < state.range(0) * 3600 * sim::ticks_per_second) {
      state.SkipWithError("the run did not last");
      break;
    }
  }
  state.counters["characters"] = static_cast<double>(code.size());
}
BENCHMARK(replay_verify_hours)->Arg(1)->Arg(10)->Unit(benchmark::kMillisecond);

/// Text that is nothing but false starts, up to the limit and one byte past it.
void replay_search_bytes(benchmark::State& state) {
  std::string text;
  while (std::ssize(text) < state.range(0)) text += "wbrun1100000000%2525";
  text.resize(state.range(0));
  for ([[maybe_unused]] auto pass : state) benchmark::DoNotOptimize(replay::decode(text));
}
BENCHMARK(replay_search_bytes)
    ->Arg(replay::max_text_bytes / 10)
    ->Arg(replay::max_text_bytes)
    ->Arg(replay::max_text_bytes + 1)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace wingbeat
