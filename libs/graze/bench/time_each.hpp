#pragma once

#include <algorithm>
#include <vector>

#include <benchmark/benchmark.h>

/// Times `query` per input, and shows how many gave a result, so that contenders can be seen to agree.
template <class Input, class Query>
void time_each(benchmark::State& state, const std::vector<Input>& inputs, Query query) {
  while (state.KeepRunningBatch(static_cast<benchmark::IterationCount>(inputs.size()))) {
    benchmark::DoNotOptimize(inputs.data());
    benchmark::ClobberMemory();
    for (const Input& input : inputs) {
      const auto result = query(input);
      benchmark::DoNotOptimize(result);
    }
  }
  const auto found = [&](const Input& input) { return static_cast<bool>(query(input)); };
  state.counters["found"] = static_cast<double>(std::count_if(inputs.begin(), inputs.end(), found));
  state.counters["inputs"] = static_cast<double>(inputs.size());
}
