#pragma once

#include <string>
#include <string_view>

#include "base/date.hpp"
#include "replay/run.hpp"

namespace wingbeat::profile {

/// Rounds on endless courses are compared only with those that share all of this.
struct ScoreTableKey {
  int rules_version;
  sim::Mode mode;
  int speed;

  auto operator<=>(const ScoreTableKey&) const = default;
};

inline ScoreTableKey table_key(const replay::Run& run) {
  return {run.course.ruleset->version, run.course.mode, run.speed};
}

/// A round of the player's, and the circumstances that its records depend on.
struct Outcome {
  replay::Run run;
  Date began;
  bool fixed_course = false;
  std::string journey_key;  ///< The stable key of the course, if that is one of the journey's.

  bool operator==(const Outcome&) const = default;
  /// Whether the round was on the daily course of the day on which it began.
  bool is_daily() const;
};

/// Whether `key` can name a course of the journey: a letter, then up to 31 of `a-z`, `0-9`, `-` and `_`.
bool is_journey_key(std::string_view key);

/// Whether a clock could be right: it says a year from 1970 to 2199. Other dates never reach the records.
constexpr bool is_plausible(Date date) {
  constexpr std::int64_t first_day_of_2200 = 84'006;
  return date.minutes >= 0 && date.minutes < first_day_of_2200 * minutes_per_day;
}

/// The latest day and minute that a save can hold.
inline constexpr int max_day = 9'999'999;
inline constexpr std::int64_t max_minutes = std::int64_t{max_day - 1} * minutes_per_day;

}  // namespace wingbeat::profile
