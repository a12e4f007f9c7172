#pragma once

#include <optional>
#include <vector>

#include "pilot/course_proof.hpp"

namespace wingbeat::pilot {

/// Changes the thing that a proof blames as little as will leave room to spare, a slice at a time.
///
/// It first proves the course with that thing out of the way. The thing then gives way in steps: a gap or a
/// dragonfly moves towards that proof's flight, and a gap widens. Any other thing is removed. A binary search
/// finds the fewest steps with which the course can be flown as far as without the thing, and is no harder.
class CourseRepairer {
 public:
  /// A course that is easier than this without the thing may get this difficult with it.
  static constexpr int fair_difficulty = 2;

  /// `proof` is that of `course`, and must not be passable.
  CourseRepairer(const sim::Course& course, const CourseProof& proof);

  /// Does one `slice` of the work, and tells whether the search is complete.
  bool work();
  bool done() const { return !trial_; }
  /// Once done, the course with that one thing changed. It may have another fault further on.
  sim::MadeCourse repaired() const;

 private:
  /// With this many steps, an obstacle is wide open and any other thing is gone.
  static constexpr int most_steps = 96;

  std::optional<sim::Thing> eased(int steps) const;
  void start_trial(int steps);
  void learn_from_open_course(const CourseProof& proof);

  sim::Course course_;
  sim::Thing thing_;
  std::vector<sim::Thing> others_;
  int end_x_ = sim::furthest_x + 1;  ///< Trials leave out what lies from here on, where the next fault is.
  int dragonflies_end_x_ = end_x_;   ///< The same for dragonflies alone.
  int wanted_height_ = 0;
  int wanted_difficulty_ = 0;
  int too_few_ = 0;
  int enough_ = most_steps;
  int tried_ = most_steps;
  sim::Course trial_course_;
  std::optional<CourseProver> trial_;
};

}  // namespace wingbeat::pilot
