#pragma once

#include <optional>

#include "editor/draft.hpp"
#include "pilot/course_proof.hpp"

namespace wingbeat::editor {

/// The thing that a proof blames, as it was then.
struct Fault {
  Thing thing;
  int number;  ///< Among those of its kind, from 1.
};

/// The latest proof of a course that keeps changing. An answer stands until the next one is there, so nothing
/// flickers during a drag.
class LiveProof {
 public:
  /// Does one slice of the work towards the proof of `course`, and tells whether `latest` has changed.
  bool work(const sim::Course& course);
  /// Works until it is known whether `course` is passable, for a press that cannot wait.
  const pilot::CourseProof& decide(const sim::Course& course);
  bool decided(const sim::Course& course) const {
    return prover_ && prover_->decided() && proving_ == course;
  }
  bool done(const sim::Course& course) const { return prover_ && prover_->done() && proving_ == course; }

  /// The last proof found, which may be of an earlier version. Its difficulty is 0 until one has been found.
  const pilot::CourseProof& latest() const { return latest_; }
  /// What `latest` blames, if anything.
  const std::optional<Fault>& fault() const { return fault_; }

 private:
  sim::Course proving_;
  std::optional<pilot::CourseProver> prover_;
  pilot::CourseProof latest_;
  std::optional<Fault> fault_;
};

/// A moment from which to try a course: a run with only the flaps before `tick`. A flap at that tick is a
/// good one.
struct TrialStart {
  replay::Run run;
  int tick = 0;
};

/// The last `TrialStart` before column `x`, or before the fault if that comes first. `proof` is the course's.
TrialStart trial_start(const sim::Course& course, const pilot::CourseProof& proof, int x);

}  // namespace wingbeat::editor
