#pragma once

#include <cstdint>

namespace wingbeat {

inline constexpr int minutes_per_day = 24 * 60;

/// A moment on the wall clock. Days count from 1970-01-01.
struct Date {
  std::int64_t minutes = 0;  ///< Since 1970-01-01 began in UTC.
  int zone_minutes = 0;      ///< How far the player's clock is ahead of UTC.

  /// The daily course is the same worldwide, so it goes by UTC.
  constexpr int course_day() const { return static_cast<int>(minutes / minutes_per_day); }
  /// The streak goes by the player's own calendar.
  constexpr int local_day() const { return static_cast<int>((minutes + zone_minutes) / minutes_per_day); }
  /// When the next daily course comes, in minutes after the player's midnight. 24:00 is clearer than 0:00.
  constexpr int next_daily_minute() const {
    return (zone_minutes + minutes_per_day - 1) % minutes_per_day + 1;
  }

  bool operator==(const Date&) const = default;
};

}  // namespace wingbeat
