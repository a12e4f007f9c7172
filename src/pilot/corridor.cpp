#include "pilot/corridor.hpp"

#include <algorithm>

namespace wingbeat::pilot {
namespace {

// The bird must visit every column, or it could skip a dragonfly's.
static_assert(std::ranges::all_of(sim::modes, [](const sim::Rules& rules) {
  return rules.start_speed <= sim::units_per_pixel;
}));

constexpr Span field = clear_heights_between(0, sim::field_height);

Span room_beside(const sim::Obstacle& obstacle, std::int32_t tick) {
  const Span gap = clear_heights_in(obstacle, tick);
  return {obstacle.has_upper() ? gap.low : field.low, obstacle.has_lower() ? gap.high : field.high};
}

}  // namespace

Corridor::Corridor(const sim::Rules& rules, const sim::MadeCourse& course, int end_x)
    : speed(rules.start_speed), rooms(tick_at(end_x) + 1, field), drops{0} {
  for (int fall_speed = 0; drops.back() < sim::field_height * sim::units_per_pixel;) {
    fall_speed = sim::next_fall_speed(rules, fall_speed, drops.size() == 1);
    drops.push_back(drops.back() + fall_speed);
  }
  const auto narrow = [&](std::int32_t tick, Span room) {
    if (tick <= end()) rooms[tick] = intersection(rooms[tick], room);
  };
  for (const sim::Obstacle& obstacle : course.obstacles()) {
    for (std::int32_t tick = tick_at(obstacle.x - reach); column_at(tick) < obstacle.right() + reach;
         ++tick) {
      if (!comes_near(column_at(tick), column_at(tick + 1), obstacle.x)) continue;
      const Span room = room_beside(obstacle, tick);
      narrow(tick, room);
      narrow(tick + 1, room);
    }
  }
  for (const auto [x, y] : course.dragonflies()) {
    narrow(tick_at(x), {(y - catch_distance) * sim::units_per_pixel,
                        (y + catch_distance + 1) * sim::units_per_pixel - 1});
  }
}

}  // namespace wingbeat::pilot
