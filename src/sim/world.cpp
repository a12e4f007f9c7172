#include "sim/world.hpp"

#include <algorithm>

namespace wingbeat::sim {
namespace {

constexpr int gliding_speed = per_second<120>;
constexpr int level_speed = per_second<90>;  // Falling this fast, the bird points straight ahead.
constexpr int tilt_up_per_tick = 6;
constexpr int tilt_down_per_tick = 2;

constexpr Point to_units(Point pixel) { return {pixel.x * units_per_pixel, pixel.y * units_per_pixel}; }

void leave_behind(const Course& course, Obstacle& obstacle, int x) {
  while (obstacle.right() <= x) obstacle = course.after(obstacle);
}

}  // namespace

World::World(const Rules& rules, Seed seed, const Ruleset& ruleset)
    : surroundings{&ruleset, {&rules, seed}, Course{&rules, seed}.first()}, unscored(surroundings.nearest) {}

void take_pose(World& world) {
  Bird& bird = world.bird;
  const int wanted = std::max(assets::min_tilt, (bird.fall_speed - level_speed) * assets::max_tilt /
                                                    (world.rules().max_fall_speed - level_speed));
  const int tilt = std::clamp(wanted, bird.tilt - tilt_up_per_tick, bird.tilt + tilt_down_per_tick);
  const assets::Wings wings = bird.fall_speed < -gliding_speed  ? assets::Wings::down
                              : bird.fall_speed > gliding_speed ? assets::Wings::up
                                                                : assets::Wings::gliding;
  const assets::Pose pose = assets::pose_of(wings, tilt);
  if (pose != bird.pose && world.surroundings.overlaps(pose, bird.pixel())) return;
  bird.tilt = tilt;
  bird.pose = pose;
}

std::optional<Touch> move_bird(World& world, Point delta) {
  Bird& bird = world.bird;
  const Point from = bird.pixel();
  bird.centre = {bird.centre.x + delta.x, bird.centre.y + delta.y};
  const std::optional<Touch> touch = world.surroundings.sweep(bird.pose, from, bird.pixel());
  if (touch) bird.centre = to_units(touch->position);
  return touch;
}

void step(World& world, bool flap) {
  if (world.crash) return;
  const Rules& rules = world.rules();
  Bird& bird = world.bird;
  bird.fall_speed = next_fall_speed(rules, bird.fall_speed, flap && world.tick <= last_flap_tick);
  take_pose(world);
  world.crash = move_bird(world, {forward_speed(rules, world.score), bird.fall_speed});
  ++world.tick;

  const int x = bird.pixel().x;
  leave_behind(world.surroundings.course, world.unscored, x);
  // A whole bird's width, as a crashed one rebounds a little.
  leave_behind(world.surroundings.course, world.surroundings.nearest, x - assets::bird_size);
  world.score = world.unscored.index;
}

}  // namespace wingbeat::sim
