#include "board/contest.hpp"

#include "sim/seeds.hpp"

namespace wingbeat::board {

bool Contest::is_course_of(const replay::Run& run) const {
  return run.course.ruleset->version == rules && run.course.rules().name == mode && run.course.seed == seed;
}

Contest ContestConfig::contest_at(Time time) const {
  const int rules = sim::newest_ruleset().version;
  const std::string name(sim::modes[mode].name);
  if (seed) return {rules, name, *seed, std::nullopt};
  const auto day = static_cast<int>(time / seconds_per_day);
  return {rules, name, sim::daily_seed(day), day};
}

}  // namespace wingbeat::board
