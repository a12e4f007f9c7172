#include "pilot/proof/route.hpp"

#include <algorithm>

#include "sim/obstacle_sequence.hpp"

namespace wingbeat::pilot {

Route::Route(const sim::Rules& rules) {
  const int first_obstacle = sim::ObstacleSequence{.rules = &rules, .seed = 0}.first().x;
  int x = -first_obstacle * sim::units_per_pixel;
  // The first leg has no obstacle behind it, and those up to the first full swing differ in their swings.
  int unique_legs = 1;
  while (rules.swing_growth > 0 && sim::swing_of(rules, unique_legs - 1) < rules.max_swing) ++unique_legs;

  for (int score = 0;; ++score) {
    Leg leg{.speed = sim::forward_speed(rules, score), .start = x, .ticks = 0};
    for (; sim::to_pixels(x) < assets::obstacle_width; x += leg.speed) ++leg.ticks;
    x -= rules.spacing * sim::units_per_pixel;

    const auto repeated = std::find(legs.begin() + std::min(score, unique_legs), legs.end(), leg);
    if (repeated != legs.end()) {
      loop_start = static_cast<std::size_t>(repeated - legs.begin());
      return;
    }
    legs.push_back(leg);
  }
}

std::size_t Route::leg_at(int score) const {
  const auto index = static_cast<std::size_t>(score);
  return index < legs.size() ? index : loop_start + (index - loop_start) % (legs.size() - loop_start);
}

}  // namespace wingbeat::pilot
