#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>

#include "profile/outcome.hpp"
#include "sim/medals.hpp"

namespace wingbeat::profile {

inline constexpr int max_count = 999'999'999;

/// A number of rounds for each medal; the first is for no medal.
using MedalCounts = std::array<int, sim::medal_count + 1>;

/// From the rounds that ended with each medal to those that won at least that one, and back.
MedalCounts at_least_from_exact(MedalCounts counts);
MedalCounts exact_from_at_least(MedalCounts counts);

/// The random number under which a save counts its own rounds.
using DeviceId = std::int64_t;
inline constexpr DeviceId no_device = 0;

struct DailyCourse {
  int day;
  sim::Mode mode;

  auto operator<=>(const DailyCourse&) const = default;
};

/// How many rounds were flown on one device. The counts only ever rise, and only that device raises them. So
/// of two copies the higher count is the later one, and merging counts no round twice.
struct RoundCounts {
  static constexpr std::size_t most_daily_courses = 4 * std::size_t{sim::mode_count};

  /// The rounds on endless courses that won at least each medal. Counted like this, a paused round that goes
  /// on to a better medal lowers no count.
  std::map<ScoreTableKey, MedalCounts> at_least;
  std::map<DailyCourse, int> daily_tries;
  int scoreless = 0;  ///< Rounds that ended without a point, on any course.

  /// The counts of one round.
  static RoundCounts of(const Outcome& outcome);

  bool operator==(const RoundCounts&) const = default;
  std::int64_t rounds() const;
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
