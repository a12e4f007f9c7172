#pragma once

#include <memory>

#include "board/contest.hpp"

namespace wingbeat::board {

/// Decides all that can be decided about a submission without the store.
class Judge {
 public:
  explicit Judge(Plan plan);
  ~Judge();

  /// Flies the run again. Throws a Refusal unless it may enter at the time `now`.
  Candidate examine(const Submission& submission, Time now);

 private:
  class AutopilotFlight;

  Contest contest_of(const replay::Run& run, Time now) const;
  bool is_autopilots(const replay::Run& run);

  Plan plan_;
  std::unique_ptr<AutopilotFlight> autopilot_flight_;  ///< On the course that was last asked about.
};

}  // namespace wingbeat::board
