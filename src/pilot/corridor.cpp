#include "pilot/corridor.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace wingbeat::pilot {
namespace {

constexpr Span field = clear_heights_between(0, sim::field_height);

/// Whether a bird falls out of the field within `longest_arc`, even against the wind.
constexpr bool falls_in_time(const sim::Rules& rules, const sim::Air& here) {
  int drop = 0;
  for (int wait = 0, speed = 0; wait < Corridor::longest_arc - min_flap_interval; ++wait) {
    speed = sim::next_fall_speed(rules, speed, wait == 0);
    drop += speed - std::max(here.wind, -here.wind);
  }
  return drop > field.high;
}

// A bird skips one column at most, so it is never further than that past a dragonfly when it counts as
// caught.
static_assert(std::ranges::all_of(sim::modes, [](const sim::Rules& rules) {
  return std::ranges::all_of(sim::zone_airs, [&](const sim::Air& here) {
    return here.forward_speed(rules.start_speed) <= 2 * sim::units_per_pixel && falls_in_time(rules, here);
  });
}));

int grain_of(const sim::Rules& rules) {
  int grain = sim::units_per_pixel;
  for (const int speed : {rules.gravity, rules.flap_speed, rules.max_fall_speed})
    grain = std::gcd(grain, speed);
  for (const sim::Air& here : sim::zone_airs) grain = std::gcd(grain, here.wind);
  return grain;
}

Span room_beside(const sim::Obstacle& obstacle, std::int32_t tick) {
  const Span gap = clear_heights_in(obstacle, tick);
  return {obstacle.has_upper() ? gap.low : field.low, obstacle.has_lower() ? gap.high : field.high};
}

}  // namespace

Corridor::Corridor(const sim::Rules& rules, const sim::MadeCourse& course, int end_x)
    : grain_(grain_of(rules)), rules_(rules) {
  rules_.gravity /= grain_;
  rules_.flap_speed /= grain_;
  rules_.max_fall_speed /= grain_;

  const Span open{to_grains(field.low), to_grains(field.high)};
  ticks_.resize(course.tick_at(rules, end_x) + 1);
  for (int x = 0; Tick & tick : ticks_) {
    const int column = sim::to_pixels(x);
    tick = {open, column, course.air_at(column)};
    if (tick.air.wind != 0) tick.air.wind /= grain_;
    x += tick.air.forward_speed(rules.start_speed);
  }
  for (const sim::Obstacle& obstacle : course.obstacles()) {
    for (std::int32_t tick = std::max(0, tick_at(obstacle.x - reach) - 1);
         tick < end() && ticks_[tick].column < obstacle.right() + reach; ++tick) {
      if (!comes_near(ticks_[tick].column, ticks_[tick + 1].column, obstacle.x)) continue;
      const Span room = room_beside(obstacle, tick);
      narrow(tick, room);
      narrow(tick + 1, room);
    }
  }
  for (const auto [x, y] : course.dragonflies()) {
    if (x > ticks_.back().column) break;
    narrow(tick_at(x), {(y - catch_distance) * sim::units_per_pixel,
                        (y + catch_distance + 1) * sim::units_per_pixel - 1});
  }
}

void Corridor::narrow(std::int32_t tick, Span units) {
  Span& room = ticks_[tick].room;
  room = intersection(room, {to_grains(units.low), to_grains(units.high)});
}

std::int32_t Corridor::tick_at(int x) const {
  const auto found = std::ranges::lower_bound(ticks_, x, {}, &Tick::column);
  return std::min(end(), static_cast<std::int32_t>(found - ticks_.begin()));
}

int Corridor::level_wait(std::int32_t tick) const {
  const sim::Air& here = ticks_[tick].air;
  return 2 * (rules_.flap_speed - here.down * here.wind) / rules_.gravity + 1;
}

}  // namespace wingbeat::pilot
