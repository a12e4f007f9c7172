#include "profile/streak.hpp"

#include <algorithm>

namespace wingbeat::profile {
namespace {

int days_away(Streak streak, int day) {
  return std::max({streak.first_day() - day, day - streak.last_day, 0});
}

}  // namespace

void Streaks::add(Streak streak) {
  auto place = streaks_.begin();
  while (place != streaks_.end() && place->last_day + 1 < streak.first_day()) ++place;
  while (place != streaks_.end() && place->first_day() <= streak.last_day + 1) {
    const int last_day = std::max(streak.last_day, place->last_day);
    streak = {last_day, last_day - std::min(streak.first_day(), place->first_day()) + 1};
    place = streaks_.erase(place);
  }
  streaks_.insert(place, streak);
}

void Streaks::forget_distant(int today) {
  while (streaks_.size() > most_kept) {
    const bool first_is_nearest = days_away(streaks_[0], today) < days_away(streaks_[1], today);
    streaks_.erase(streaks_.begin() + (first_is_nearest ? 1 : 0));
  }
}

int Streaks::days_on(int today) const {
  for (const Streak streak : streaks_) {
    if (days_away(streak, today) <= 1) return streak.days;
  }
  return 0;
}

}  // namespace wingbeat::profile
