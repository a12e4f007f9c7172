#include "learn/episode.hpp"

#include <algorithm>
#include <utility>

namespace wingbeat::learn {
namespace {

constexpr double step_reward = 0.1;
constexpr double point_reward = 1;
constexpr double crash_reward = -1;

}  // namespace

Episode::Episode(Timing timing, sim::Course course)
    : timing_(timing), course_(std::move(course)), world_(course_) {
  fly_first_flap();
}

void Episode::restart(sim::Course course) {
  steps_ = 0;
  over_ = false;
  course_ = std::move(course);
  world_ = sim::World(course_);
  latest_actions_ = 0;
  earlier_actions_.clear();
  fly_first_flap();
}

void Episode::fly_first_flap() {
  ahead_ = {world_.unscored, world_.terrain.obstacles.after(world_.unscored)};
  fly(true);
}

Outcome Episode::step(bool flap) {
  const std::int32_t score = world_.score;
  fly(flap);
  latest_actions_ |= static_cast<std::uint64_t>(flap) << steps_ % 64;
  if (++steps_ % 64 == 0) earlier_actions_.push_back(std::exchange(latest_actions_, 0));
  const Outcome outcome{
      .reward = world_.crash           ? crash_reward
                : world_.score > score ? point_reward * (world_.score - score)
                                       : step_reward,
      .terminated = world_.over(),
      .truncated = steps_ >= (course_.made ? timing_.made_step_limit : timing_.endless_step_limit)};
  over_ = outcome.ends();
  return outcome;
}

void Episode::fly(bool flap) {
  sim::step(world_, flap);
  for (int tick = 1; tick < timing_.frame_skip; ++tick) sim::step(world_, false);

  while (ahead_[0].right() <= sim::bird_box(world_.bird.pixel()).left)
    ahead_ = {ahead_[1], world_.terrain.obstacles.after(ahead_[1])};
}

bool Episode::flapped(std::int32_t step) const {
  const std::uint64_t actions = step / 64 == steps_ / 64 ? latest_actions_ : earlier_actions_[step / 64];
  return (actions >> step % 64 & 1) != 0;
}

replay::Run Episode::run() const {
  const std::int32_t steps_that_count = std::min(steps_, sim::last_flap_tick / timing_.frame_skip);
  // Each step's tick is written down, and kept only if it had a flap. The first entry is the flap at tick 0.
  std::vector<std::int32_t> flaps(steps_that_count + 1);
  std::size_t kept = 1;
  for (std::int32_t step = 0; step < steps_that_count; ++step) {
    flaps[kept] = (step + 1) * timing_.frame_skip;
    kept += static_cast<std::size_t>(flapped(step));
  }
  flaps.resize(kept);

  sim::World end = world_;
  while (!end.over()) sim::step(end, false);
  // The round may have ended during the first flap, before the only step.
  if (flaps.back() >= end.tick) flaps.pop_back();
  return {.course = course_,
          .flaps = std::move(flaps),
          .result = {.score = end.score, .ticks = end.tick, .cause = end.cause()}};
}

}  // namespace wingbeat::learn
