#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "sim/obstacle_sequence.hpp"
#include "sim/rules.hpp"
#include "sim/ruleset.hpp"

namespace wingbeat::sim {

/// A made course's name: a word from each of two lists, which `text::course_title` puts together.
struct CourseName {
  static constexpr int words = 24;  ///< In each list.

  int first = 0;
  int second = 0;

  bool operator==(const CourseName&) const = default;
};

/// Which course is flown: all that decides its obstacles and its physics. It is either endless (a mode and a
/// seed) or made (a mode and a list of things). Runs can race each other when their courses are equal.
struct Course {
  Mode mode = 0;
  Seed seed = 0;  ///< 0 for a made course.
  const Ruleset* ruleset = &newest_ruleset();
  std::shared_ptr<const MadeCourse> made;  ///< Null for an endless course. It must have no flaw.
  /// What its maker called a made course. It is no part of which course this is, so `==` ignores it.
  std::optional<CourseName> name{};

  const Rules& rules() const { return ruleset->modes[mode]; }
  /// The sequence is valid for as long as this course, or a copy of it, lives.
  ObstacleSequence obstacles() const { return {&rules(), seed, made.get()}; }
  Course unnamed() const { return {mode, seed, ruleset, made}; }

  bool operator==(const Course& other) const {
    const bool same_list = made == other.made || (made && other.made && *made == *other.made);
    return mode == other.mode && seed == other.seed && ruleset == other.ruleset && same_list;
  }
};

inline Course make_course(Mode mode, MadeCourse course) {
  return {.mode = mode, .made = std::make_shared<const MadeCourse>(std::move(course))};
}

}  // namespace wingbeat::sim
