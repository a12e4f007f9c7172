#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>

#include "profile/outcome.hpp"
#include "sim/medals.hpp"

namespace wingbeat::profile {

inline constexpr int max_count = 999'999'999;

/// How many rounds ended with each medal; the first is those with none.
using MedalCounts = std::array<int, sim::medal_count + 1>;

/// The random number by which a save is known in the records files of others.
using DeviceId = std::int64_t;
/// Stands for the save's own id in its counts.
inline constexpr DeviceId this_device = 0;

struct DailyCourse {
  int day;
  sim::Mode mode;

  auto operator<=>(const DailyCourse&) const = default;
};

/// How many rounds were flown on one device. Only that device raises them, so of two copies the higher count
/// is the later one, and merging counts no round twice.
struct RoundCounts {
  static constexpr std::size_t most_daily_courses = 4 * std::size_t{sim::mode_count};

  std::map<ScoreTableKey, MedalCounts> medals;  ///< On endless courses.
  std::map<DailyCourse, int> daily_tries;
  int scoreless = 0;  ///< Rounds without a point, on any course.

  bool operator==(const RoundCounts&) const = default;
  std::int64_t rounds() const;
  void count(const Outcome& outcome);
  /// Adds each of the other's counts to its own.
  void add(const RoundCounts& other);
  /// Keeps the higher of each count.
  void merge(const RoundCounts& other);
  /// By how much each count is above that of `other`. Those that are not above it are left out.
  RoundCounts excess_over(const RoundCounts& other) const;
  /// Keeps the tries of only the daily courses nearest to `today`.
  void forget_distant(int today);
};

}  // namespace wingbeat::profile
