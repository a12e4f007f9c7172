#pragma once

#include <compare>
#include <cstdint>

#include "replay/run.hpp"

namespace wingbeat::replay {

/// The one order of runs on a course, for races, flocks, records and contests. The greater merit wins: any
/// run at full speed before a slowed one, then the higher score, then a finish before a crash, then of two
/// finishes that with fewer flaps, and of two crashes the later one.
struct Merit {
  bool at_full_speed = true;
  std::int32_t score = 0;
  bool finished = false;
  std::int32_t tie_break = 0;  ///< A finish's flaps, negated, or a crash's ticks.

  auto operator<=>(const Merit&) const = default;
};

constexpr Merit merit_of(int speed, const Result& result, std::int32_t flaps) {
  const bool finished = result.cause == sim::Cause::finish;
  return {speed == full_speed, result.score, finished, finished ? -flaps : result.ticks};
}

inline Merit merit_of(const Run& run) {
  return merit_of(run.speed, run.result, static_cast<std::int32_t>(run.flaps.size()));
}

inline bool ranks_above(const Run& a, const Run& b) { return merit_of(a) > merit_of(b); }

}  // namespace wingbeat::replay
