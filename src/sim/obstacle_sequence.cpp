#include "sim/obstacle_sequence.hpp"

#include <algorithm>

#include "base/random.hpp"

namespace wingbeat::sim {

void set_swing(Obstacle& obstacle, const Rules& rules, int phase) {
  obstacle.swing = swing_of(rules, obstacle.index);
  if (obstacle.swing == 0) return;
  const std::int64_t middle = obstacle.x + assets::obstacle_width / 2;
  const std::int64_t passed_at = middle * units_per_pixel / rules.start_speed;
  obstacle.lowest_at =
      static_cast<std::int32_t>((passed_at + phase * swing_period / swing_phases) % swing_period);
}

Obstacle ObstacleSequence::first() const {
  if (made) return made->obstacles().front();
  const int x = to_pixels(rules->start_speed * run_up_ticks);
  const int middle = (rules->min_gap_top + rules->max_gap_top) / 2;
  return after({.index = -1, .x = x - rules->spacing, .gap_top = middle});
}

Obstacle ObstacleSequence::after(const Obstacle& previous) const {
  const std::int32_t index = previous.index + 1;
  if (made) {
    if (index < std::ssize(made->obstacles())) return made->obstacles()[index];
    return {index, previous.x + 2 * furthest_x, 0, field_height, Layout::pair};
  }
  Random random(static_cast<std::uint64_t>(seed), static_cast<std::uint64_t>(index));
  const int gap_top = random.between(std::max(rules->min_gap_top, previous.gap_top - rules->max_gap_step),
                                     std::min(rules->max_gap_top, previous.gap_top + rules->max_gap_step));
  Obstacle next{
      .index = index,
      .x = previous.x + rules->spacing,
      .gap_top = gap_top,
      .gap_bottom = gap_top + rules->gap,
      .layout = rules->has_half_obstacles ? static_cast<Layout>(random.between(0, 2)) : Layout::pair};
  set_swing(next, *rules, random.between(0, swing_phases - 1));
  return next;
}

}  // namespace wingbeat::sim
