#include "pilot/autopilot.hpp"

#include <algorithm>
#include <memory>

#include "pilot/clearance.hpp"
#include "pilot/course_check.hpp"

namespace wingbeat::pilot {
namespace {

constexpr int obstacles_ahead = 3;
/// Bounds the work of one tick. Each search flies one arc.
constexpr int searches_per_tick = 256;
/// Ticks between the flaps of an unhurried climb.
constexpr int calm_interval = 2 * min_flap_interval;
/// Flaps this close to a dead end are taken for dead ends too.
constexpr int dead_end_ticks = 3;
constexpr int dead_end_height = 2 * sim::units_per_pixel;
static_assert(sim::field_height * sim::units_per_pixel / dead_end_height < 256);

}  // namespace

int Autopilot::Waypoint::flap_height(const sim::Rules& rules) const {
  const int rise = rules.flap_speed * rules.flap_speed / (2 * rules.gravity);
  const int until_there = std::max(0, obstacle.x * sim::units_per_pixel - centre.x) / rules.start_speed;
  return (obstacle.at(tick + until_there).gap_top + rules.gap / 2) * sim::units_per_pixel + rise / 2;
}

bool Autopilot::Waypoint::move(const sim::ObstacleSequence& obstacles, int fall_speed) {
  const Point from = centre;
  centre = {from.x + sim::forward_speed(*obstacles.rules, score), from.y + fall_speed};
  const int column = sim::to_pixels(centre.x);
  const Span room = comes_near(sim::to_pixels(from.x), column, obstacle.x)
                        ? clear_heights_in(obstacle, tick)
                        : clear_heights_between(0, sim::field_height);
  ++tick;
  if (column >= obstacle.right()) score = obstacle.index + 1;
  if (column >= obstacle.right() + reach) obstacle = obstacles.after(obstacle);
  return room.contains(from.y) && room.contains(centre.y);
}

std::bitset<256>& Autopilot::dead_ends_at(std::int32_t tick) {
  return dead_ends_[tick / dead_end_ticks % dead_ends_.size()];
}

/// Adds the untried flap that is nearest to the calmest one, or else gives up the plan's last flap.
void Autopilot::search(const sim::World& world) {
  const Waypoint& last = plan_[planned_ - 1];
  Waypoint& best = plan_[planned_];
  best.tick = 0;
  std::int32_t calmest = 0;
  int fall_speed = sim::next_fall_speed(world.rules(), 0, true);
  for (Waypoint bird = last; bird.move(world.terrain.obstacles, fall_speed);) {
    fall_speed = sim::next_fall_speed(world.rules(), fall_speed, false);
    const int wait = bird.tick - last.tick;
    if (calmest == 0 && wait >= calm_interval && bird.centre.y >= bird.flap_height(world.rules())) {
      calmest = bird.tick;
    }
    if (calmest != 0 && best.tick != 0 && bird.tick - calmest > calmest - best.tick) break;
    if (wait < min_flap_interval || bird.tick < world.tick) continue;
    if (!dead_ends_at(bird.tick)[bird.centre.y / dead_end_height]) best = bird;
  }
  if (best.tick != 0) {
    ++planned_;
  } else {
    dead_ends_at(last.tick)[last.centre.y / dead_end_height] = true;
    --planned_;
  }
}

bool Autopilot::follow_proof(const sim::World& world) {
  if (world.tick == 0) {
    const sim::Ruleset& ruleset = *world.terrain.ruleset;
    const auto mode = static_cast<sim::Mode>(&world.rules() - ruleset.modes.data());
    CourseCheck check(
        {mode, 0, &ruleset, std::make_shared<const sim::MadeCourse>(*world.terrain.obstacles.made)});
    check.finish();
    proved_flaps_ = check.flaps();
  }
  return world.tick == 0 || std::ranges::binary_search(proved_flaps_, world.tick);
}

bool Autopilot::wants_flap(const sim::World& world) {
  if (world.terrain.obstacles.made) return follow_proof(world);
  if (world.tick == 0) {
    plan_[0] = {.centre = world.bird.centre, .obstacle = world.unscored};
    planned_ = 1;
    dead_ends_.fill({});
    return true;
  }
  if (world.tick % dead_end_ticks == 0) dead_ends_at(world.tick - 1).reset();
  for (int i = 0; i < searches_per_tick && planned_ > 0 && planned_ < static_cast<int>(plan_.size()); ++i) {
    if (plan_[planned_ - 1].score > world.score + obstacles_ahead) break;
    search(world);
  }
  if (planned_ < 2 || plan_[1].tick != world.tick) return false;
  std::copy_n(plan_.begin() + 1, --planned_, plan_.begin());
  return true;
}

}  // namespace wingbeat::pilot
