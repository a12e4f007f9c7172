#include "present/animated_bird.hpp"

#include <algorithm>

namespace wingbeat::present {
namespace {

/// Moves a crashed bird for one tick as it drops; `ticks` counts from the start of the drop.
void drop(sim::World& world, int ticks) {
  constexpr int rebound_ticks = 24;
  constexpr int rebound_speed = sim::per_second<45>;
  constexpr int gravity = sim::per_second_squared<1260>;

  sim::Bird& bird = world.bird;
  if (ticks == 0) bird.fall_speed = 0;
  // Backing off a face first keeps the bird from hanging by its beak on a flange.
  const bool rebounding = world.crash && world.crash->normal.x < 0 && ticks < rebound_ticks;
  if (rebounding) sim::move_bird(world, {-rebound_speed, 0});
  bird.fall_speed = std::min(bird.fall_speed + gravity, world.rules().max_fall_speed);
  const Point here = bird.pixel();
  if (!rebounding && world.terrain.overlaps(bird.pose, {here.x, here.y + 1})) return;
  sim::update_pose(world);
  sim::move_bird(world, {0, bird.fall_speed});
}

}  // namespace

AnimatedBird::AnimatedBird(const replay::Run& run)
    : flight_(run), moved_from_(world().bird.centre), fallen_(world()) {}

std::optional<int> AnimatedBird::since_crash() const {
  return world().crash ? std::optional(since_crash_) : std::nullopt;
}

Point AnimatedBird::last_move() const {
  return {world().bird.centre.x - moved_from_.x, world().bird.centre.y - moved_from_.y};
}

bool AnimatedBird::step() {
  if (!world().crash) {
    moved_from_ = world().bird.centre;
    const bool flapped = flight_.step();
    if (world().crash) fallen_ = world();
    return flapped;
  }
  if (at_rest()) return false;
  if (since_crash_ >= hold_ticks) drop(fallen_, since_crash_ - hold_ticks);
  ++since_crash_;
  return false;
}

void AnimatedBird::seek(int age) {
  if (age < this->age()) {
    flight_.seek(0);
    moved_from_ = world().bird.centre;
    since_crash_ = 0;
  }
  while (this->age() < age && !at_rest()) step();
}

void AnimatedBird::follow_moving_gaps(std::int32_t tick) {
  if (!world().crash || fallen_.terrain.tick == tick) return;
  if (at_rest()) drop(fallen_, ticks_to_rest);  // What it lies on may sink.
  fallen_.terrain.tick = tick;
  sim::Bird& bird = fallen_.bird;
  const Point here = bird.pixel();
  // Up or down with the container, or out to the nearer side where that would crush it.
  for (int x = 0;; x = x < 0 ? -x : -x - 1) {
    for (const int y : {0, -1, 1}) {
      if (fallen_.terrain.overlaps(bird.pose, {here.x + x, here.y + y})) continue;
      bird.centre = {bird.centre.x + x * sim::units_per_pixel, bird.centre.y + y * sim::units_per_pixel};
      return;
    }
  }
}

BirdSprite AnimatedBird::sprite(int fraction) const {
  if (world().crash) return {fallen_.bird.pixel(), fallen_.bird.pose};
  const sim::Bird& bird = world().bird;
  const BirdSprite at_end{bird.pixel(), bird.pose};
  if (world().tick == 0) return at_end;

  const Point move = last_move();
  const Point ideal{sim::to_pixels(moved_from_.x + move.x * fraction / fraction_one),
                    sim::to_pixels(moved_from_.y + move.y * fraction / fraction_one)};
  // The straight line may cut a corner that the tick's sweep went round. The camera follows x, so only y
  // gives way.
  for (const int aside : {0, -1, 1, -2, 2, -3, 3}) {
    const Point place{ideal.x, ideal.y + aside};
    if (!world().terrain.overlaps(bird.pose, place)) return {place, bird.pose};
  }
  return at_end;
}

}  // namespace wingbeat::present
