#pragma once

#include <span>
#include <vector>

namespace wingbeat::profile {

/// Days in a row, by the player's own calendar, on which the daily course was flown.
struct Streak {
  int last_day = 0;
  int days = 0;

  int first_day() const { return last_day - days + 1; }
  bool operator==(const Streak&) const = default;
};

/// The player's streaks. Several are kept, so that a round flown while the clock was wrong neither ends nor
/// freezes the true one.
class Streaks {
 public:
  static constexpr int most_kept = 8;

  /// Earliest first. No two touch.
  std::span<const Streak> all() const { return streaks_; }
  void add(Streak streak);
  /// Keeps the latest streaks, and the one nearest to `today`.
  void forget_distant(int today);
  /// The length of the current streak, which stands until a whole day has been missed.
  int days_on(int today) const;

  bool operator==(const Streaks&) const = default;

 private:
  std::vector<Streak> streaks_;
};

}  // namespace wingbeat::profile
