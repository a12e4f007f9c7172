#include "sim/world.hpp"

#include <algorithm>
#include <cstdlib>

#include <graze/detail/walk.hpp>

namespace wingbeat::sim {
namespace {

constexpr int gliding_speed = per_second(120);
constexpr int level_speed = per_second(90);  // Falling this fast, the bird points straight ahead.
constexpr int tilt_up_per_tick = 6;
constexpr int tilt_down_per_tick = 2;

constexpr Point to_units(Point pixel) { return {pixel.x * units_per_pixel, pixel.y * units_per_pixel}; }

/// Turns and beats the wings to suit the speed. Animation never kills: a pose that would overlap is not
/// taken.
void animate(World& world) {
  Bird& bird = world.bird;
  const int wanted = std::max(assets::min_tilt, (bird.fall_speed - level_speed) * assets::max_tilt /
                                                    (world.rules().max_fall_speed - level_speed));
  const int tilt = std::clamp(wanted, bird.tilt - tilt_up_per_tick, bird.tilt + tilt_down_per_tick);
  const assets::Wings wings = bird.fall_speed < -gliding_speed  ? assets::Wings::down
                              : bird.fall_speed > gliding_speed ? assets::Wings::up
                                                                : assets::Wings::gliding;
  const assets::Pose pose = assets::pose_of(wings, tilt);
  if (pose != bird.pose && world.around.overlaps(pose, bird.pixel())) return;
  bird.tilt = tilt;
  bird.pose = pose;
}

/// Moves the bird by `delta` units, or up to the first touch.
std::optional<Touch> move(World& world, Point delta) {
  Bird& bird = world.bird;
  const Point from = bird.pixel();
  world.moved_from = bird.centre;
  bird.centre = {bird.centre.x + delta.x, bird.centre.y + delta.y};
  const std::optional<Touch> touch = world.around.sweep(bird.pose, from, bird.pixel());
  if (touch) bird.centre = to_units(touch->position);
  return touch;
}

void leave_behind(const Course& course, Obstacle& obstacle, int x) {
  while (obstacle.right() <= x) obstacle = course.after(obstacle);
}

}  // namespace

World::World(const Rules& rules, Seed seed)
    : around{{&rules, seed}, Course{&rules, seed}.first()},
      oldest(around.nearest),
      unscored(around.nearest),
      moved_from(bird.centre) {}

void step(World& world, bool flap) {
  if (world.crash) return;
  const Rules& rules = world.rules();
  Bird& bird = world.bird;
  bird.fall_speed = next_fall_speed(rules, bird.fall_speed, flap && world.tick <= last_flap_tick);
  animate(world);
  world.crash = move(world, {forward_speed(rules, world.score), bird.fall_speed});
  ++world.tick;

  const int x = bird.pixel().x;
  leave_behind(world.around.course, world.unscored, x);
  // A whole bird's width, as a crashed one rebounds a little.
  leave_behind(world.around.course, world.around.nearest, x - assets::bird_size);
  leave_behind(world.around.course, world.oldest, x - view_behind);
  world.score = world.unscored.index;
}

bool drop(World& world, int ticks) {
  constexpr int rebound_ticks = 24;
  constexpr int rebound_speed = per_second(45);
  constexpr int gravity = per_second_squared(1260);

  Bird& bird = world.bird;
  if (ticks == 0) bird.fall_speed = 0;
  // Backing off a face first keeps the bird from hanging by its beak on a flange.
  const bool rebounding = world.crash && world.crash->normal.x < 0 && ticks < rebound_ticks;
  if (rebounding) move(world, {-rebound_speed, 0});
  bird.fall_speed = std::min(bird.fall_speed + gravity, world.rules().max_fall_speed);
  const Point here = bird.pixel();
  if (!rebounding && world.around.overlaps(bird.pose, {here.x, here.y + 1})) return false;
  animate(world);
  move(world, {0, bird.fall_speed});
  return true;
}

Point position_during_tick(const World& world, int fraction) {
  const Point from{to_pixels(world.moved_from.x), to_pixels(world.moved_from.y)};
  const Point to = world.bird.pixel();
  // A crash cut the walk short, and the walk to where it stopped may take other pixels.
  if (world.crash) return to;

  const auto between = [&](int start, int end) { return to_pixels(start + (end - start) * fraction / 256); };
  const Point ideal{between(world.moved_from.x, world.bird.centre.x),
                    between(world.moved_from.y, world.bird.centre.y)};
  // The camera follows x, so an error there would shake the whole picture.
  const auto error = [&](Point pixel) {
    return 16 * std::abs(pixel.x - ideal.x) + std::abs(pixel.y - ideal.y);
  };
  Point nearest = from;
  for (graze::detail::Walk walk({to.x - from.x, to.y - from.y}); walk.step();) {
    const Point pixel{from.x + static_cast<int>(walk.offset().x), from.y + static_cast<int>(walk.offset().y)};
    if (error(pixel) < error(nearest)) nearest = pixel;
  }
  return nearest;
}

}  // namespace wingbeat::sim
