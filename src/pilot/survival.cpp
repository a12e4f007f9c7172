#include "pilot/survival.hpp"

#include <iterator>

#include "pilot/clearance.hpp"
#include "pilot/planner.hpp"

namespace wingbeat::pilot {

bool can_survive(const sim::World& world, int ticks) {
  const Plan plan = find_plan(world, {.steps = ticks, .least_wait = min_flap_interval});
  return plan.finishes || std::ssize(plan.moves) == ticks;
}

bool crashes_without_flap(sim::World world, int ticks) {
  while (ticks-- > 0) sim::step(world, false);
  return world.crash.has_value();
}

}  // namespace wingbeat::pilot
