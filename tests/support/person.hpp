#pragma once

#include <algorithm>
#include <cstdint>

#include "base/random.hpp"
#include "pilot/clearance.hpp"
#include "sim/world.hpp"

namespace wingbeat::testing {

/// A simulated player who knows where to flap but not exactly when. After each flap it picks the moment for
/// the next, at which the arc will lie in the middle of the next gap, and misses that moment by an error with
/// a bell-shaped spread. It foresees a gap's swing, but plans for one gap at a time.
class Person {
 public:
  /// `error_ms` is the error's standard deviation.
  Person(std::uint64_t seed, int error_ms) : random_(seed, 98), error_ms_(error_ms) {}

  /// Call once before every tick.
  bool wants_flap(const sim::World& world) {
    if (world.tick != next_flap_) return false;
    next_flap_ += std::max(pilot::min_flap_interval, best_wait(world) + error());
    return true;
  }

 private:
  static int best_wait(const sim::World& world) {
    const sim::Rules& rules = world.rules();
    const int rise_ticks = rules.flap_speed / rules.gravity;
    const int rise = rules.flap_speed * rise_ticks / 2;
    sim::Obstacle obstacle = world.terrain.nearest;
    Point centre = world.bird.centre;
    for (int wait = 1, fall_speed = 0;; ++wait) {
      fall_speed = sim::next_fall_speed(rules, fall_speed, wait == 1);
      centre = {centre.x + sim::forward_speed(rules, world.score), centre.y + fall_speed};
      if (sim::to_pixels(centre.x) >= obstacle.right() + assets::bird_size / 2)
        obstacle = world.terrain.course.after(obstacle);
      // The arc must suit the gap as it is when the bird gets there.
      const int arrival =
          (obstacle.x * sim::units_per_pixel - centre.x) / sim::forward_speed(rules, world.score);
      const sim::Obstacle gap = obstacle.at(world.tick + wait + std::max(arrival, rise_ticks / 2));
      const int middle = (gap.gap_top + gap.gap_bottom) / 2 * sim::units_per_pixel;
      if (wait >= pilot::min_flap_interval && centre.y >= middle + rise / 2) return wait;
    }
  }

  /// In ticks. Twelve even draws sum to a bell curve, and alike on every machine.
  int error() {
    int thousandths = 0;
    for (int draw = 0; draw < 12; ++draw) thousandths += random_.between(-500, 500);
    const int millionths = thousandths * error_ms_ * sim::ticks_per_second;
    return (millionths + (millionths < 0 ? -500'000 : 500'000)) / 1'000'000;
  }

  Random random_;
  int error_ms_;
  std::int32_t next_flap_ = 0;
};

}  // namespace wingbeat::testing
