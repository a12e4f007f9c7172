#include "sim/course.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/random.hpp"

namespace wingbeat::sim {
namespace {

// A swing follows the cubic u (3 - u^2) / 2 as u runs evenly between 1 and -1. That is within 2% of a sine,
// and exact in integers, with u counted in `quarter`ths.
constexpr int quarter = swing_period / 4;
constexpr int divisor = 2 * quarter * quarter * quarter;

static_assert(std::ranges::all_of(modes, [](const Rules& rules) {
  return rules.max_swing == 0 || (rules.speed_per_point == 0 && rules.max_swing <= widest_swing);
}));

/// Negative while the gap rises.
int since_highest(const Obstacle& obstacle, std::int32_t tick) {
  return (tick + swing_period - obstacle.lowest_at) % swing_period - swing_period / 2;
}

}  // namespace

int Obstacle::lowered_at(std::int32_t tick) const {
  const int u = std::abs(since_highest(*this, tick)) - quarter;
  const int below_top = swing * (u * (3 * quarter * quarter - u * u) + divisor);
  return (below_top + divisor / 2) / divisor - swing;
}

int Obstacle::speed_at(std::int32_t tick) const {
  const int since = since_highest(*this, tick);
  const int u = std::abs(since) - quarter;
  return (since < 0 ? -swing : swing) * units_per_pixel * 3 * (quarter * quarter - u * u) / divisor;
}

void set_swing(Obstacle& obstacle, const Rules& rules, int phase) {
  obstacle.swing = swing_of(rules, obstacle.index);
  if (obstacle.swing == 0) return;
  const std::int64_t middle = obstacle.x + assets::obstacle_width / 2;
  const std::int64_t passed_at = middle * units_per_pixel / rules.start_speed;
  obstacle.lowest_at =
      static_cast<std::int32_t>((passed_at + phase * swing_period / swing_phases) % swing_period);
}

Obstacle Course::first() const {
  const int x = to_pixels(rules->start_speed * run_up_ticks);
  const int middle = (rules->min_gap_top + rules->max_gap_top) / 2;
  return after({.index = -1, .x = x - rules->spacing, .gap_top = middle});
}

Obstacle Course::after(const Obstacle& previous) const {
  const std::int32_t index = previous.index + 1;
  Random random(static_cast<std::uint64_t>(seed), static_cast<std::uint64_t>(index));
  const int gap_top = random.between(std::max(rules->min_gap_top, previous.gap_top - rules->max_gap_step),
                                     std::min(rules->max_gap_top, previous.gap_top + rules->max_gap_step));
  Obstacle next{.index = index,
                .x = previous.x + rules->spacing,
                .gap_top = gap_top,
                .gap_bottom = gap_top + rules->gap,
                .layout = rules->singles ? static_cast<Layout>(random.between(0, 2)) : Layout::pair};
  set_swing(next, *rules, random.between(0, swing_phases - 1));
  return next;
}

}  // namespace wingbeat::sim
