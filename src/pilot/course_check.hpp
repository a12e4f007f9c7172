#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "pilot/safe_flaps.hpp"
#include "replay/code.hpp"
#include "sim/course.hpp"

namespace wingbeat::pilot {

/// The check that every program makes before it flies a course from outside, as codes can be forged. It is
/// the quick part of a proof, which only says yes or no. An endless course always passes.
///
/// The program remembers the answers for its latest courses, so asking again costs nothing.
class CourseCheck {
 public:
  explicit CourseCheck(sim::Course course);

  /// Does one `slice` of the work, and tells whether the check is complete.
  bool work();
  void finish() {
    while (!work()) continue;
  }
  const sim::Course& course() const { return course_; }
  bool passable() const { return !flaps_.empty(); }
  /// The flaps of the proof's flight on a made course, if it is passable.
  const std::vector<std::int32_t>& flaps() const { return flaps_; }

  /// Keeps the answer that a whole proof has found: the flaps of its flight, or none.
  static void remember(const sim::Course& course, const std::vector<std::int32_t>& flaps);

 private:
  sim::Course course_;
  std::optional<SafeFlaps> search_;  ///< Until the answer is there.
  std::vector<std::int32_t> flaps_;
};

/// The whole check in one call.
bool is_passable(const sim::Course& course);
/// The verdict on a replay from outside, unless its course fails the check.
replay::Verdict check_course(replay::Verdict verdict);

}  // namespace wingbeat::pilot
