#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "learn/observation.hpp"

namespace wingbeat::learn {
namespace {

/// The kinds of zone that `Full` tells apart. A later kind needs an observation of a new name.
constexpr int zone_kinds = 5;
static_assert(zone_kinds == sim::zone_names.size());

constexpr float hundreds_of_pixels(std::int32_t units) {
  return static_cast<float>(units) * (0.01F / sim::units_per_pixel);
}

constexpr float hundreds_a_second(std::int32_t units_per_tick) {
  return hundreds_of_pixels(units_per_tick * sim::ticks_per_second);
}

float ahead_of(const sim::Bird& bird, int x) {
  return std::min(hundreds_of_pixels(x * sim::units_per_pixel - bird.centre.x), furthest_feature);
}

float above(const sim::Bird& bird, int y) {
  return hundreds_of_pixels(bird.centre.y - y * sim::units_per_pixel);
}

// Each of these writes from `next` on, and returns where it stopped.

float* write_features(const Episode& episode, float* next) {
  const sim::World& world = episode.world();
  const sim::Bird& bird = world.bird;
  *next++ = hundreds_of_pixels(sim::field_height * sim::units_per_pixel - bird.centre.y);
  *next++ = hundreds_a_second(-bird.fall_speed);
  *next++ = hundreds_a_second(world.air.forward_speed(world.terrain.obstacles.speed_at(world.score)));
  *next++ = static_cast<float>(-bird.tilt * world.air.down) * 0.01F;
  for (const sim::Obstacle& obstacle : episode.ahead()) {
    const sim::Obstacle placed = world.terrain.placed(obstacle);
    *next++ = ahead_of(bird, obstacle.x);
    *next++ = above(bird, placed.has_upper() ? placed.gap_top : 0);
    *next++ = above(bird, placed.has_lower() ? placed.gap_bottom : sim::field_height);
    *next++ = obstacle.swing == 0 ? 0 : hundreds_a_second(-obstacle.speed_at(world.terrain.tick));
    *next++ = hundreds_of_pixels((obstacle.gap_top - placed.gap_top) * sim::units_per_pixel);
  }
  return next;
}

/// The first that the bird has neither caught nor left behind.
float* write_dragonfly(const sim::World& world, std::span<const Point> dragonflies, float* next) {
  std::size_t index = world.dragonflies_behind;
  while (index < dragonflies.size() && world.caught[index]) ++index;
  const bool any = index < dragonflies.size();
  *next++ = any ? ahead_of(world.bird, dragonflies[index].x) : furthest_feature;
  *next++ = any ? above(world.bird, dragonflies[index].y) : 0;
  return next;
}

/// A zone's end and its kind. `zone` may be null.
float* write_zone(const sim::Bird& bird, const sim::Zone* zone, float* next) {
  *next++ = zone ? ahead_of(bird, zone->right()) : furthest_feature;
  for (int kind = 0; kind < zone_kinds; ++kind)
    *next++ = zone && static_cast<int>(zone->kind) == kind ? 1 : 0;
  return next;
}

}  // namespace

void observe(const Episode& episode, Features& features) { write_features(episode, features.data()); }

void observe(const Episode& episode, Full& full) {
  static const sim::MadeCourse nothing;
  const sim::World& world = episode.world();
  const sim::MadeCourse* made = episode.course().made.get();
  const sim::MadeCourse& course = made ? *made : nothing;
  const int x = world.bird.pixel().x;
  const auto later = std::ranges::upper_bound(course.zones(), x, {}, &sim::Zone::x);
  const sim::Zone* coming = later == course.zones().end() ? nullptr : &*later;

  float* next = write_features(episode, full.data());
  next = write_dragonfly(world, course.dragonflies(), next);
  *next++ = made ? ahead_of(world.bird, course.finish_x()) : furthest_feature;
  next = write_zone(world.bird, course.zone_at(x), next);
  *next++ = coming ? ahead_of(world.bird, coming->x) : furthest_feature;
  write_zone(world.bird, coming, next);
}

}  // namespace wingbeat::learn
