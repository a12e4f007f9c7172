#include "sim/world.hpp"

#include <algorithm>

namespace wingbeat::sim {
namespace {

constexpr int gliding_speed = per_second<120>;
constexpr int level_speed = per_second<90>;  // Falling this fast, the bird points straight ahead.
constexpr int tilt_up_per_tick = 6;
constexpr int tilt_down_per_tick = 2;

constexpr Point to_units(Point pixel) { return {pixel.x * units_per_pixel, pixel.y * units_per_pixel}; }

struct Posture {
  int tilt;
  assets::Pose pose;
};

Posture wanted_posture(const World& world) {
  const Bird& bird = world.bird;
  const int speed = world.air.down * bird.fall_speed;
  const int wanted = std::max(assets::min_tilt, (speed - level_speed) * assets::max_tilt /
                                                    (world.rules().max_fall_speed - level_speed));
  const int tilt = std::clamp(wanted, bird.tilt - tilt_up_per_tick, bird.tilt + tilt_down_per_tick);
  const assets::Wings wings = speed < -gliding_speed  ? assets::Wings::down
                              : speed > gliding_speed ? assets::Wings::up
                                                      : assets::Wings::gliding;
  return {tilt, assets::pose_of(wings, tilt, world.air.down < 0)};
}

/// The part of a tick that only a made course has, for a bird that has just moved.
void catch_and_finish(World& world, const MadeCourse& course, Point from) {
  constexpr int reach = assets::bird_size / 2 + assets::dragonfly_size.width;
  const Point to = world.bird.pixel();
  for (std::size_t index = world.dragonflies_behind; index < course.dragonflies().size(); ++index) {
    const Point dragonfly = course.dragonflies()[index];
    if (dragonfly.x > to.x + reach) break;
    if (dragonfly.x < from.x - reach) ++world.dragonflies_behind;
    if (world.caught[index] || !world.terrain.touches_dragonfly(world.bird.pose, from, to, dragonfly))
      continue;
    world.caught.set(index);
    ++world.score;
  }
  world.finished = !world.crash && to.x >= course.finish_x();
}

}  // namespace

World::World(const ObstacleSequence& obstacles, const Ruleset& ruleset)
    : terrain{&ruleset, obstacles, obstacles.first()}, unscored(terrain.nearest) {}

void update_pose(World& world) {
  Bird& bird = world.bird;
  const auto [tilt, pose] = wanted_posture(world);
  if (pose != bird.pose && world.terrain.overlaps(pose, bird.pixel())) return;
  bird.tilt = tilt;
  bird.pose = pose;
}

std::optional<Collision> move_bird(World& world, Point delta) {
  Bird& bird = world.bird;
  const Point from = bird.pixel();
  bird.centre = {bird.centre.x + delta.x, bird.centre.y + delta.y};
  const std::optional<Collision> touch = world.terrain.sweep(bird.pose, from, bird.pixel());
  if (touch) bird.centre = to_units(touch->position);
  return touch;
}

void step(World& world, bool flap) {
  if (world.over()) return;
  const Rules& rules = world.rules();
  Terrain& terrain = world.terrain;
  Bird& bird = world.bird;
  const Point from = bird.pixel();
  const Air air = terrain.obstacles.air_at(from.x);
  bird.fall_speed =
      next_fall_speed(rules, world.air, air, bird.fall_speed, flap && world.tick <= last_flap_tick);
  world.air = air;

  const Point target{bird.centre.x + air.forward_speed(terrain.obstacles.speed_at(world.score)),
                     bird.centre.y + bird.fall_speed + air.wind};
  const Point to{to_pixels(target.x), to_pixels(target.y)};
  if (terrain.open_air(swept_box(from, to))) {
    const auto [tilt, pose] = wanted_posture(world);
    bird.tilt = tilt;
    bird.pose = pose;
  } else {
    update_pose(world);
    world.crash = terrain.sweep_tick(bird.pose, from, to);
  }
  ++world.tick;

  int x = to.x;
  if (world.crash) {
    bird.centre = to_units(world.crash->position);
    x = world.crash->position.x;
  } else {
    bird.centre = target;
    terrain.tick = world.tick;
  }
  if (world.unscored.right() <= x) {
    world.unscored = terrain.obstacles.after(world.unscored);
    ++world.score;
  }
  if (const MadeCourse* made = terrain.obstacles.made) catch_and_finish(world, *made, from);
  // A whole bird's width, as a crashed one rebounds a little.
  if (terrain.nearest.right() <= x - assets::bird_size)
    terrain.nearest = terrain.obstacles.after(terrain.nearest);
}

}  // namespace wingbeat::sim
