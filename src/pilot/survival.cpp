#include "pilot/survival.hpp"

#include <algorithm>
#include <cstdint>
#include <set>
#include <tuple>
#include <vector>

#include "pilot/clearance.hpp"

namespace wingbeat::pilot {

bool can_survive(const sim::World& world, int ticks) {
  struct Attempt {
    sim::World world;
    int wait = 0;  ///< Ticks until it may flap again.
  };
  std::vector<Attempt> open{{world}};
  // Birds on one pixel at one speed fare alike, closely enough for a judgement that only skips a count-in.
  std::set<std::tuple<std::int32_t, int, int>> seen;
  while (!open.empty()) {
    const Attempt attempt = open.back();
    open.pop_back();
    for (const bool flap : {true, false}) {
      if (flap && attempt.wait > 0) continue;
      Attempt next{attempt.world, flap ? min_flap_interval - 1 : std::max(attempt.wait - 1, 0)};
      sim::step(next.world, flap);
      if (next.world.crash) continue;
      if (next.world.finished || next.world.tick >= world.tick + ticks) return true;
      const sim::Bird& bird = next.world.bird;
      if (seen.emplace(next.world.tick, bird.pixel().y, bird.fall_speed).second) open.push_back(next);
    }
  }
  return false;
}

bool crashes_without_flap(sim::World world, int ticks) {
  while (ticks-- > 0) sim::step(world, false);
  return world.crash.has_value();
}

}  // namespace wingbeat::pilot
