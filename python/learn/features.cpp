#include <algorithm>

#include "learn/observation.hpp"

namespace wingbeat::learn {
namespace {

constexpr float hundreds_of_pixels(std::int32_t units) {
  return static_cast<float>(units) * (0.01F / sim::units_per_pixel);
}

constexpr float hundreds_a_second(std::int32_t units_per_tick) {
  return hundreds_of_pixels(units_per_tick * sim::ticks_per_second);
}

}  // namespace

void observe(const Episode& episode, Features& features) {
  const sim::World& world = episode.world();
  const sim::Bird& bird = world.bird;
  const auto above_bird = [&](int y) { return hundreds_of_pixels(bird.centre.y - y * sim::units_per_pixel); };

  float* next = features.data();
  *next++ = hundreds_of_pixels(sim::field_height * sim::units_per_pixel - bird.centre.y);
  *next++ = hundreds_a_second(-bird.fall_speed);
  *next++ = hundreds_a_second(world.terrain.obstacles.speed_at(world.score));
  *next++ = static_cast<float>(-bird.tilt) * 0.01F;
  for (const sim::Obstacle& obstacle : episode.ahead()) {
    const sim::Obstacle placed = world.terrain.placed(obstacle);
    *next++ =
        std::min(hundreds_of_pixels(obstacle.x * sim::units_per_pixel - bird.centre.x), furthest_feature);
    *next++ = above_bird(placed.has_upper() ? placed.gap_top : 0);
    *next++ = above_bird(placed.has_lower() ? placed.gap_bottom : sim::field_height);
    *next++ = obstacle.swing == 0 ? 0 : hundreds_a_second(-obstacle.speed_at(world.terrain.tick));
    *next++ = hundreds_of_pixels((obstacle.gap_top - placed.gap_top) * sim::units_per_pixel);
  }
}

}  // namespace wingbeat::learn
