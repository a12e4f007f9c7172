#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "replay/run.hpp"

namespace wingbeat::board {

/// Seconds since 1970-01-01 in UTC.
using Time = std::int64_t;
inline constexpr Time seconds_per_day = 24 * 60 * 60;

/// One course, with a list of its own. A store may outlive its rules, so they go by number and name.
struct Contest {
  int rules = 0;
  std::string mode;
  sim::Seed seed = 0;
  std::optional<int> day;  ///< Of a daily course, counted from 1970-01-01.

  bool is_course_of(const replay::Run& run) const;
  bool operator==(const Contest&) const = default;
};

/// What the owner has chosen to serve.
struct Plan {
  sim::Mode mode = 0;
  std::optional<sim::Seed> seed;  ///< None for each day's course.

  Contest contest_at(Time time) const;
  bool operator==(const Plan&) const = default;
};

/// A player's row.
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

/// A request to enter, as it was sent.
struct Submission {
  std::string name;
  std::string replay;
  std::string player;
};

/// A submission that the judge has passed.
struct Candidate {
  Contest contest;
  std::string name;
  std::string player;
  replay::Run run;
  Time time = 0;
};

}  // namespace wingbeat::board
