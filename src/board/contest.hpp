#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "replay/run.hpp"

namespace wingbeat::board {

/// Seconds since 1970-01-01 in UTC.
using Time = std::int64_t;
inline constexpr Time seconds_per_day = 24 * 60 * 60;

/// One course with its own top list. The rules and mode are a number and a name, because a store may hold
/// some that this program does not know.
struct Contest {
  int rules = 0;
  std::string mode;
  sim::Seed seed = 0;
  std::optional<int> day;  ///< The day of a daily course, counted from 1970-01-01.

  bool is_course_of(const replay::Run& run) const;
  bool operator==(const Contest&) const = default;
};

/// What the owner has chosen to serve.
struct ContestConfig {
  sim::Mode mode = 0;
  std::optional<sim::Seed> seed;  ///< None for each day's course.

  Contest contest_at(Time time) const;
  bool operator==(const ContestConfig&) const = default;
};

/// A player's row on the top list.
struct Entry {
  std::int64_t id = 0;  ///< Stays when the player does better, and is never used again.
  std::int64_t rank = 0;
  std::string name;
  std::int32_t score = 0;
  std::int32_t ticks = 0;
  int speed = 0;
  std::string replay;
  Time entered = 0;

  bool operator==(const Entry&) const = default;
};

/// A player's request to enter a run, not yet checked.
struct Submission {
  std::string name;
  std::string replay;
  std::string player;
};

/// A submission that the Validator has accepted.
struct ValidSubmission {
  Contest contest;
  std::string name;
  std::string player;
  replay::Run run;
  Time time = 0;
};

}  // namespace wingbeat::board
