#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "learn/course_set.hpp"
#include "learn/environment.hpp"
#include "learn/expert.hpp"
#include "learn/generator.hpp"
#include "learn/thread_pool.hpp"

namespace wingbeat::learn {

/// The caller's arrays, each with one entry for each environment of a batch.
struct StateArrays {
  std::byte* observations;
  std::int64_t* scores;
  bool* finished;
  sim::Seed* seeds;
};

/// The caller's arrays for what a step gave, each with one entry for each environment.
struct OutcomeArrays {
  double* rewards;
  bool* terminated;
  bool* truncated;
};

/// Environments side by side. None affects another, so the results are the same on any number of threads.
class Batch {
 public:
  /// Starts `count` environments on one course. A step uses up to `threads`, or fewer if it has little work.
  Batch(const Task& task, const sim::Course& course, std::size_t count, int threads);

  std::span<Environment> environments() { return environments_; }
  /// Each environment draws its courses from its own generator.
  std::span<Generator> generators() { return generators_; }

  /// Writes the state of the chosen environments.
  void observe(std::span<const bool> chosen, StateArrays state) const;

  /// Steps each environment. One whose episode is over has an empty outcome, and starts on one of `courses`
  /// instead, or stays as it is if that is null.
  void step(std::span<const std::int64_t> actions, const CourseSet* courses, StateArrays state,
            OutcomeArrays outcomes);

  /// Calls `visit(index, code)` with the replay of each episode that the last step ended.
  void for_each_replay(auto visit) const {
    for (const Chunk& chunk : chunks_) {
      for (const auto& [index, code] : chunk.replays) visit(index, code);
    }
  }

  /// Writes the expert's action for each environment.
  void ask_expert(std::span<std::int64_t> actions);

 private:
  /// What one thread's share of a step leaves. Each has a cache line of its own.
  struct alignas(64) Chunk {
    std::vector<std::pair<std::size_t, std::string>> replays;
  };

  void observe(std::size_t index, StateArrays state) const;

  Task task_;
  std::vector<Environment> environments_;
  std::vector<Generator> generators_;
  std::vector<Expert> experts_;  ///< Empty until one is asked.
  int threads_;
  ThreadPool pool_;
  std::vector<Chunk> chunks_;
};

}  // namespace wingbeat::learn
