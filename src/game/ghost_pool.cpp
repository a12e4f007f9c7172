#include "game/ghost_pool.hpp"

#include <utility>

#include "replay/flight.hpp"

namespace wingbeat::game {

void GhostPool::set_from_host(std::span<const present::Ghost> ghosts) {
  from_host_.clear();
  for (const present::Ghost& ghost : ghosts) from_host_.push_back({ghost});
}

sim::CourseId GhostPool::course_of(sim::Mode mode, sim::Seed seed) const {
  if (from_player_.empty()) return {mode, seed};
  const sim::CourseId& theirs = from_player_.front().course;
  return theirs.mode == mode && theirs.seed == seed ? theirs : sim::CourseId{mode, seed};
}

present::Flock GhostPool::flock_on(const sim::CourseId& course) {
  std::vector<present::Ghost> ghosts;
  for (const replay::Run& run : from_player_) {
    if (run.course == course) ghosts.push_back({run});
  }
  const bool challenge = ghosts.size() == 1;
  for (auto& [ghost, result_is_true] : from_host_) {
    if (ghost.run.course != course) continue;
    if (!result_is_true) result_is_true = replay::fly(ghost.run).result == ghost.run.result;
    if (challenge && ghost.run == ghosts.front().run)
      ghosts.front().name = ghost.name;
    else if (*result_is_true && ghosts.size() < present::max_ghosts)
      ghosts.push_back(ghost);
  }
  using Kind = present::Flock::Kind;
  return present::Flock(std::move(ghosts), challenge ? Kind::challenge : Kind::others);
}

}  // namespace wingbeat::game
