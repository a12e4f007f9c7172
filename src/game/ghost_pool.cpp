#include "game/ghost_pool.hpp"

#include <algorithm>
#include <utility>

#include "replay/flight.hpp"

namespace wingbeat::game {
namespace {

/// For all the host's ghosts together: two minutes of each of a hundred, which is too quick to stall a page.
constexpr std::size_t ticks_to_check = 100 * 120 * sim::ticks_per_second;

/// Flies a run for at most `ticks`. One that is still flying then is taken at the host's word.
bool seems_true(const replay::Run& run, std::int32_t ticks) {
  replay::Flight flight(run);
  flight.seek(ticks);
  return flight.world().over() ? flight.run().result == run.result : run.result.ticks > ticks;
}

}  // namespace

void GhostPool::set_from_host(std::span<const present::Ghost> ghosts) {
  from_host_.clear();
  for (const present::Ghost& ghost : ghosts) from_host_.push_back({ghost});
}

present::Flock GhostPool::flock_on(const sim::Course& course) {
  std::vector<present::Ghost> ghosts;
  for (const replay::Run& run : from_player_) {
    if (run.course == course) ghosts.push_back({run});
  }
  const auto checked_ticks =
      static_cast<std::int32_t>(ticks_to_check / std::max<std::size_t>(from_host_.size(), 1));
  const bool challenge = ghosts.size() == 1;
  for (auto& [ghost, result_is_true] : from_host_) {
    if (ghost.run.course != course) continue;
    if (!result_is_true) result_is_true = seems_true(ghost.run, checked_ticks);
    if (challenge && ghost.run == ghosts.front().run)
      ghosts.front().name = ghost.name;
    else if (*result_is_true)
      ghosts.push_back(ghost);
  }
  using Kind = present::Flock::Kind;
  return present::Flock(std::move(ghosts), challenge ? Kind::challenge : Kind::others);
}

}  // namespace wingbeat::game
