#pragma once

#include "sim/world.hpp"

namespace wingbeat::pilot {

/// Flies one round with the same input as a person: flap or not, once a tick.
class Autopilot {
 public:
  /// Call once before every tick, from tick 0 on.
  bool wants_flap(const sim::World& world);

 private:
  std::int32_t last_flap_ = 0;
};

}  // namespace wingbeat::pilot
