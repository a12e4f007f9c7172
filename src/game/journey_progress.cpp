#include "game/journey_progress.hpp"

#include <algorithm>

namespace wingbeat::game {
namespace {

bool unfinished(const profile::Stars& stars) { return stars.best() == 0; }

}  // namespace

JourneyProgress::JourneyProgress(const profile::Records& records) {
  for (int index = 0; profile::Stars & won : stars) {
    won = records.stars(sim::journey_key(index++));
    total += won.best();
  }
}

bool JourneyProgress::is_open(int index) const {
  return !unfinished(stars[index]) || std::count_if(stars.begin(), stars.begin() + index, unfinished) < 2;
}

int JourneyProgress::next_after(int index) const {
  if (index + 1 < sim::journey_length && is_open(index + 1)) return index + 1;
  return static_cast<int>(std::ranges::find_if(stars, unfinished) - stars.begin()) % sim::journey_length;
}

int trail_for(const profile::Records& records) {
  int total = 0;
  for (const auto& [key, stars] : records.journey) total += stars.best();
  return static_cast<int>(
      std::ranges::count_if(stars_for_trails, [&](int needed) { return total >= needed; }));
}

}  // namespace wingbeat::game
