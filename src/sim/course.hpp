#pragma once

#include <memory>
#include <utility>

#include "sim/obstacle_sequence.hpp"
#include "sim/rules.hpp"
#include "sim/ruleset.hpp"

namespace wingbeat::sim {

/// Which course is flown: all that decides its obstacles and its physics. It is either endless (a mode and a
/// seed) or made (a mode and a list of obstacles). Runs can race each other when their courses are equal.
struct Course {
  Mode mode = 0;
  Seed seed = 0;  ///< 0 for a made course.
  const Ruleset* ruleset = &newest_ruleset();
  std::shared_ptr<const MadeCourse> made;  ///< Null for an endless course. It must have no flaw.

  const Rules& rules() const { return ruleset->modes[mode]; }
  /// The sequence is valid for as long as this course, or a copy of it, lives.
  ObstacleSequence obstacles() const { return {&rules(), seed, made.get()}; }

  bool operator==(const Course& other) const {
    const bool same_list = made == other.made || (made && other.made && *made == *other.made);
    return mode == other.mode && seed == other.seed && ruleset == other.ruleset && same_list;
  }
};

inline Course make_course(Mode mode, MadeCourse course) {
  return {.mode = mode, .made = std::make_shared<const MadeCourse>(std::move(course))};
}

}  // namespace wingbeat::sim
