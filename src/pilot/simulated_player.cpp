#include "pilot/simulated_player.hpp"

#include <algorithm>
#include <utility>

#include "pilot/flap_choice.hpp"

namespace wingbeat::pilot {
namespace {

int wait_for_next_gap(const sim::World& world) {
  const sim::Rules& rules = world.rules();
  const int rise_ticks = rules.flap_speed / rules.gravity;
  const int rise = rules.flap_speed * rise_ticks / 2;
  sim::Obstacle obstacle = world.terrain.nearest;
  Point centre = world.bird.centre;
  for (int wait = 1, fall_speed = 0;; ++wait) {
    fall_speed = sim::next_fall_speed(rules, fall_speed, wait == 1);
    centre = {centre.x + sim::forward_speed(rules, world.score), centre.y + fall_speed};
    if (sim::to_pixels(centre.x) >= obstacle.right() + assets::bird_size / 2)
      obstacle = world.terrain.obstacles.after(obstacle);
    // The arc must suit the gap as it is when the bird gets there.
    const int arrival =
        (obstacle.x * sim::units_per_pixel - centre.x) / sim::forward_speed(rules, world.score);
    const sim::Obstacle gap = obstacle.at(world.tick + wait + std::max(arrival, rise_ticks / 2));
    const int middle = (gap.gap_top + gap.gap_bottom) / 2 * sim::units_per_pixel;
    if (wait >= min_flap_interval && centre.y >= middle + rise / 2) return wait;
  }
}

}  // namespace

SimulatedPlayer::SimulatedPlayer(std::uint64_t seed, int error_ms, std::shared_ptr<const SafeFlaps> safe)
    : random_(seed, 98), error_ms_(error_ms), safe_(std::move(safe)) {}

bool SimulatedPlayer::wants_flap(const sim::World& world) {
  if (world.tick != next_flap_) return false;
  next_flap_ += std::max(min_flap_interval, best_wait(world) + timing_error());
  return true;
}

int SimulatedPlayer::best_wait(const sim::World& world) {
  const sim::ObstacleSequence& obstacles = world.terrain.obstacles;
  if (obstacles.made && !safe_)
    safe_ = std::make_shared<const SafeFlaps>(find_safe_flaps(obstacle_corridor(obstacles)));
  if (!safe_ || !safe_->passable()) return wait_for_next_gap(world);
  const Flap flap{world.tick, safe_->corridor().to_grains(world.bird.centre.y)};
  return comfortable_flap(*safe_, flap).tick - world.tick;
}

/// Draws the error of one flap, in ticks. Twelve even draws sum to a bell curve, and alike on every machine.
int SimulatedPlayer::timing_error() {
  int thousandths = 0;
  for (int draw = 0; draw < 12; ++draw) thousandths += random_.between(-500, 500);
  const int millionths = thousandths * error_ms_ * sim::ticks_per_second;
  return (millionths + (millionths < 0 ? -500'000 : 500'000)) / 1'000'000;
}

Corridor obstacle_corridor(const sim::ObstacleSequence& obstacles) {
  return {*obstacles.rules,
          {obstacles.made->obstacles(), {}, obstacles.made->zones()},
          obstacles.made->finish_x()};
}

}  // namespace wingbeat::pilot
