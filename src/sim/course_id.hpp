#pragma once

#include "sim/rules.hpp"
#include "sim/ruleset.hpp"

namespace wingbeat::sim {

/// Which course is flown: all that decides its obstacles and its physics. Runs can race each other when
/// their courses are equal.
struct CourseId {
  Mode mode = 0;
  Seed seed = 0;
  const Ruleset* ruleset = &newest_ruleset();

  const Rules& rules() const { return ruleset->modes[mode]; }
  bool operator==(const CourseId&) const = default;
};

}  // namespace wingbeat::sim
