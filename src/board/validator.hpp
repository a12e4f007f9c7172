#pragma once

#include <memory>

#include "board/contest.hpp"

namespace wingbeat::board {

/// Checks a submission's name, secret, course and replay: all that needs no store.
class Validator {
 public:
  explicit Validator(ContestConfig config);
  ~Validator();

  /// Flies the run again. Throws a Refusal unless it may enter at the time `now`.
  ValidSubmission validate(const Submission& submission, Time now);

 private:
  class AutopilotFlight;

  Contest contest_of(const replay::Run& run, Time now) const;
  bool is_autopilot_run(const replay::Run& run);

  ContestConfig config_;
  std::unique_ptr<AutopilotFlight> autopilot_flight_;  ///< Cached for the latest course.
};

}  // namespace wingbeat::board
