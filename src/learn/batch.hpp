#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "learn/episode.hpp"
#include "learn/observation.hpp"
#include "learn/thread_pool.hpp"

namespace wingbeat::learn {

/// The caller's arrays, each with one entry for each episode of a batch.
struct StateArrays {
  std::byte* observations;
  std::int64_t* scores;
};

/// The caller's arrays for what a step gave, each with one entry for each episode.
struct OutcomeArrays {
  double* rewards;
  bool* terminated;
  bool* truncated;
};

/// Episodes side by side. None affects another, so the results are the same on any number of threads.
class Batch {
 public:
  /// Starts `count` episodes on seed 0. A step uses up to `threads`, or fewer if it has little work.
  Batch(Task task, const ObservationType& observation_type, std::size_t count, int threads);

  std::span<Episode> episodes() { return episodes_; }

  /// Writes the observations and scores of the chosen episodes.
  void observe(std::span<const bool> chosen, StateArrays view) const;

  /// Steps each episode; one that is over starts on its next course instead, with an empty outcome.
  /// Returns the replay codes of those that have now ended, in order, each followed by a space.
  std::string step(std::span<const std::int64_t> actions, StateArrays view, OutcomeArrays outcomes);

 private:
  void observe(std::size_t index, StateArrays view) const;

  std::vector<Episode> episodes_;
  const ObservationType* observation_type_;
  int threads_;
  ThreadPool pool_;
  std::vector<std::string> codes_by_chunk_;
};

}  // namespace wingbeat::learn
