#pragma once

#include <cstddef>
#include <vector>

#include "learn/episode.hpp"
#include "learn/observation.hpp"

namespace wingbeat::learn {

inline constexpr int max_frame_stack = 64;

/// The options of Wingbeat-v0 but for its courses, which all environments of a batch share.
struct Task {
  Timing timing;
  const ObservationType* observation_type = observation_types.data();
  int frame_stack = 1;  ///< How many of the latest observations the agent gets, oldest first.

  std::size_t observation_bytes() const { return observation_type->bytes * frame_stack; }
};

/// An episode, and what the agent sees of it. A copy is independent of the original.
class Environment {
 public:
  Environment(const Task& task, sim::Course course);

  void restart(sim::Course course);
  /// The episode must not be over.
  Outcome step(bool flap) {
    const Outcome outcome = episode_.step(flap);
    if (!stack_.empty()) stack_observation(1);
    return outcome;
  }
  /// Writes the task's `observation_bytes`.
  void observe(std::byte* into) const;

  const Episode& episode() const { return episode_; }

 private:
  /// Puts the present observation on the stack `times` times, and drops as many of the oldest.
  void stack_observation(int times);

  const ObservationType* observation_type_;
  int frame_stack_;
  Episode episode_;
  std::vector<std::byte> stack_;  ///< Empty unless frames are stacked.
};

}  // namespace wingbeat::learn
