#include "pilot/autopilot.hpp"

namespace wingbeat::pilot {

bool Autopilot::wants_flap(const sim::World& world) {
  const bool low = world.bird.pixel().y > world.unscored.gap_bottom - assets::bird_size;
  if (world.tick != 0 && (!low || world.tick - last_flap_ < sim::ticks_per_second / 8)) return false;
  last_flap_ = world.tick;
  return true;
}

}  // namespace wingbeat::pilot
