#pragma once

#include <optional>
#include <vector>

#include "pilot/course_check.hpp"

namespace wingbeat::game {

/// Checks the courses that come from outside, without making a frame wait. Nearly all are settled at once. A
/// very long one is let in, so that requests keep their order, and is checked before anyone flies it.
class CourseChecks {
 public:
  /// False if the course is impossible, as far as a moment's work can tell.
  bool admit(const sim::Course& course);
  bool busy() const { return !pending_.empty(); }
  bool is_pending(const sim::Course& course) const;
  /// Does a frame's share of the work. Returns a course that was let in and has turned out impossible.
  std::optional<sim::Course> work();

 private:
  std::vector<pilot::CourseCheck> pending_;
};

}  // namespace wingbeat::game
