#pragma once

#include "sim/world.hpp"

namespace wingbeat::pilot {

/// Whether any flaps at a human rate, the first of which may come at once, keep the bird from crashing for
/// this many ticks. The work grows quickly with them, so keep them below a second's worth.
bool can_survive(const sim::World& world, int ticks);

/// Whether the bird crashes within this many ticks if it does not flap.
bool crashes_without_flap(sim::World world, int ticks);

}  // namespace wingbeat::pilot
