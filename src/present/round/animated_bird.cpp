#include "present/round/animated_bird.hpp"

#include <algorithm>
#include <array>

#include "present/scene/made_course_painter.hpp"

namespace wingbeat::present {
namespace {

/// Moves a crashed bird for one tick as it drops, which in a flip is upwards. `ticks` counts from the start
/// of the drop.
void drop_crashed_bird(sim::World& world, int ticks) {
  constexpr int rebound_ticks = 24;
  constexpr int rebound_speed = sim::per_second<45>;
  constexpr int gravity = sim::per_second_squared<1260>;

  sim::Bird& bird = world.bird;
  if (ticks == 0) bird.fall_speed = 0;
  // Backing off a face first keeps the bird from hanging by its beak on a flange.
  const bool rebounding = world.crash && world.crash->normal.x < 0 && ticks < rebound_ticks;
  if (rebounding) sim::move_bird(world, {-rebound_speed, 0});
  const int down = world.air.down;
  bird.fall_speed = down * std::min(down * bird.fall_speed + gravity, world.rules().max_fall_speed);
  const Point here = bird.pixel();
  if (!rebounding && world.terrain.overlaps(bird.pose, {here.x, here.y + down})) return;
  sim::update_pose(world);
  sim::move_bird(world, {0, bird.fall_speed});
}

}  // namespace

AnimatedBird::AnimatedBird(const replay::Run& run, int perch_seat)
    : flight_(run), perch_seat_(perch_seat), moved_from_(world().bird.centre), fallen_(world()) {}

std::optional<int> AnimatedBird::since_crash() const {
  return world().crash ? std::optional(since_end_) : std::nullopt;
}

std::optional<int> AnimatedBird::since_finish() const {
  return world().finished ? std::optional(since_end_) : std::nullopt;
}

Point AnimatedBird::anchor() const {
  if (!world().finished) return world().bird.pixel();
  const Point perch = perch_of(*world().terrain.obstacles.made);
  return {perch.x - 22 * (perch_seat_ % 4), perch.y};
}

BirdSprite AnimatedBird::landing_sprite() const {
  using enum assets::Wings;
  constexpr int landing_ticks = 200;
  constexpr int swoop = 36;  // It comes down on the branch from above.
  static constexpr std::array beat{up, gliding, down, gliding};
  const Point from = world().bird.pixel();
  const Point to = anchor();
  const int done = ease_out(since_end_, landing_ticks);
  const int late = done * done / fraction_one;
  const int y = from.y + (to.y - from.y) * late / fraction_one -
                swoop * 4 * late * (fraction_one - late) / (fraction_one * fraction_one);
  const bool landed = done >= fraction_one - 2;
  return {{from.x + (to.x - from.x) * done / fraction_one, std::max(y, assets::bird_size / 2)},
          assets::pose_of(landed ? gliding : beat[since_end_ / 7 % beat.size()], landed ? 0 : -10)};
}

Point AnimatedBird::last_move() const {
  return {world().bird.centre.x - moved_from_.x, world().bird.centre.y - moved_from_.y};
}

bool AnimatedBird::step() {
  if (!world().over()) {
    moved_from_ = world().bird.centre;
    const bool flapped = flight_.step();
    if (flapped) last_flap_ = {world().bird.pixel(), world().bird.pose};
    if (world().crash) fallen_ = world();
    return flapped;
  }
  if (at_rest()) return false;
  if (world().crash && since_end_ >= hold_ticks) drop_crashed_bird(fallen_, since_end_ - hold_ticks);
  ++since_end_;
  return false;
}

void AnimatedBird::seek(int age) {
  if (age < this->age()) {
    flight_.seek(0);
    moved_from_ = world().bird.centre;
    since_end_ = 0;
  }
  while (this->age() < age && !at_rest()) step();
}

void AnimatedBird::follow_moving_gaps(std::int32_t tick) {
  if (!world().crash || fallen_.terrain.tick == tick) return;
  if (at_rest()) drop_crashed_bird(fallen_, ticks_to_rest);  // What it lies on may sink.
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
  if (world().finished) return landing_sprite();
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
