#pragma once

#include <optional>

#include "pilot/course_proof.hpp"

namespace wingbeat::pilot {

/// Finds the nearest place that works for the obstacle or dragonfly that a proof blames, a slice at a time.
///
/// A place works if the course can then be flown as far as it could be without that thing. The search looks
/// in eight directions. An obstacle stays between its neighbours, and has its gap widened if no move nearby
/// helps.
class CourseRepairer {
 public:
  /// `proof` is that of `course`, and must not be passable.
  CourseRepairer(const sim::Course& course, const CourseProof& proof);

  /// Does one `slice` of the work, and tells whether the search is complete.
  bool work();
  bool done() const { return done_; }
  /// Once done, the course with that one thing changed. It has no flaw, but may have another fault further
  /// on.
  const sim::MadeCourse& repaired() const { return candidate_; }
  /// The index of the changed thing in the things of `repaired`. It may have passed others.
  int index() const { return candidate_index_; }

 private:
  /// Makes `candidate_` the next course to try, and tells whether there is one.
  bool next_candidate();
  /// The part of `candidate_` that must be passable.
  sim::MadeCourse required_part() const;
  void start_local_trial();

  sim::Course course_;
  int index_;
  FaultSearch search_without_thing_;  ///< Of the course without the thing.
  int candidates_ = 0;
  sim::MadeCourse candidate_;
  int candidate_index_;
  std::optional<SafeFlaps> trial_;
  bool trial_is_local_ = false;
  bool done_ = false;
};

}  // namespace wingbeat::pilot
