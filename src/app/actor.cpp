#include "app/actor.hpp"

namespace wingbeat::app {

std::optional<int> Actor::since_crash() const {
  return world().crash ? std::optional(since_crash_) : std::nullopt;
}

bool Actor::step() {
  if (!world().crash) return flight_.step();
  if (since_crash_ == 0) fallen_ = world();
  if (since_crash_ >= hold_ticks) sim::drop(fallen_, since_crash_ - hold_ticks);
  if (!settled()) ++since_crash_;
  return false;
}

void Actor::seek(int age) {
  flight_.seek(age);
  since_crash_ = 0;
  while (this->age() < age && !settled()) step();
}

Figure Actor::figure(int fraction) const {
  if (since_crash_ > 0) return {fallen_.bird.pixel(), fallen_.bird.pose};
  return {sim::position_during_tick(world(), fraction), world().bird.pose};
}

}  // namespace wingbeat::app
