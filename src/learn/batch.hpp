#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "learn/crew.hpp"
#include "learn/episode.hpp"
#include "learn/observation.hpp"

namespace wingbeat::learn {

/// The caller's arrays, each with one entry for each episode of a batch.
struct View {
  std::byte* observations;
  std::int64_t* scores;
};

struct Outcomes {
  double* rewards;
  bool* terminated;
  bool* truncated;
};

/// Episodes side by side. None affects another, so the results are the same on any number of threads.
class Batch {
 public:
  /// All start on course 0. A step uses up to `threads`, as far as its work repays them.
  Batch(Task task, const Sense& sense, std::size_t count, int threads);

  std::span<Episode> episodes() { return episodes_; }

  /// Fills in the view for the chosen episodes.
  void observe(std::span<const bool> chosen, View view) const;

  /// Steps each episode; one that is over starts on its next course instead, with an empty outcome.
  /// Returns the replay codes of those that have now ended, in order, each followed by a space.
  std::string step(std::span<const std::int64_t> actions, View view, Outcomes outcomes);

 private:
  void observe(std::size_t index, View view) const;

  std::vector<Episode> episodes_;
  const Sense* sense_;
  int threads_;
  Crew crew_;
  std::vector<std::string> codes_by_chunk_;
};

}  // namespace wingbeat::learn
