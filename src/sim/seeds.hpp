#pragma once

#include <cstdint>
#include <optional>

#include "base/random.hpp"
#include "sim/rules.hpp"

namespace wingbeat::sim {

/// A seed of at most nine digits, which is short enough to read out.
constexpr Seed random_seed(std::uint64_t entropy) { return Random(entropy).between(0, 999'999'999); }

/// The seed of a day's course, with days counted from 1970-01-01 in UTC. The seeds of two days are not
/// neighbours, so flying on from today's course gives nothing of tomorrow's away.
constexpr Seed daily_seed(int day) { return random_seed(static_cast<std::uint64_t>(day)); }

/// The day whose course has this seed, among the last few years' and tomorrow's: a friend's clock may be
/// ahead.
constexpr std::optional<int> day_of_seed(Seed seed, int today) {
  constexpr int days_back = 1000;
  for (int day = today + 1; day >= today - days_back; --day) {
    if (daily_seed(day) == seed) return day;
  }
  return std::nullopt;
}

}  // namespace wingbeat::sim
