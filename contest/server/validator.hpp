#pragma once

#include <memory>
#include <span>

#include "contest/server/contest.hpp"

namespace wingbeat::contest {

/// Checks a submission's name, secret, course and replay: all that needs no store.
class Validator {
 public:
  Validator();
  ~Validator();

  /// Flies the run again. Throws a Refusal unless it may enter one of `contests` at the time `now`. Those are
  /// the present contest and then any that have ended lately.
  ValidSubmission validate(const Submission& submission, std::span<const Contest> contests, Time now);

 private:
  class AutopilotFlight;

  bool is_autopilot_run(const replay::Run& run);

  std::unique_ptr<AutopilotFlight> autopilot_flight_;  ///< Cached for the latest course.
};

}  // namespace wingbeat::contest
