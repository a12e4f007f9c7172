#pragma once

#include <array>
#include <ctime>
#include <string>

#include "contest/server/contest.hpp"

namespace wingbeat::contest {

/// Formats a time as 2026-12-26T09:30:00Z.
inline std::string iso_time(Time time) {
  const auto seconds = static_cast<std::time_t>(time);
  std::tm parts{};
#ifdef _WIN32
  gmtime_s(&parts, &seconds);
#else
  gmtime_r(&seconds, &parts);
#endif
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%dT%H:%M:%SZ", &parts)};
}

/// Formats a day, counted from 1970-01-01, as 2026-12-26.
inline std::string iso_date(int day) { return iso_time(day * seconds_per_day).substr(0, 10); }

}  // namespace wingbeat::contest
