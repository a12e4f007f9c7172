#include "pilot/practice.hpp"

#include <algorithm>

#include "replay/flight.hpp"

namespace wingbeat::pilot {
namespace {

constexpr int usual_rewind = 2 * sim::ticks_per_second;
/// The player gets at least this long to settle before the flap that has to change.
constexpr int run_up = sim::ticks_per_second / 2;

/// The first tick at which the advised flaps differ from the player's.
std::int32_t first_change(const replay::Run& crashed, const Advice& advice) {
  const auto [own, advised] = std::ranges::mismatch(crashed.flaps, advice.flaps);
  return std::min(own == crashed.flaps.end() ? sim::max_ticks : *own,
                  advised == advice.flaps.end() ? sim::max_ticks : *advised);
}

}  // namespace

Practice practice_for(const replay::Run& crashed, const std::optional<Advice>& advice) {
  Practice practice{.run = {crashed.course, crashed.speed, crashed.flaps},
                    .tick = crashed.result.ticks - usual_rewind};
  if (advice) {
    practice.tick = std::max(0, std::min(practice.tick, first_change(crashed, *advice) - run_up));
    replay::Flight flight({crashed.course, crashed.speed, advice->flaps});
    flight.seek(practice.tick);
    while (!flight.world().over() && flight.world().bird.pixel().x < advice->path.back().x) {
      practice.path.push_back(flight.world().bird.pixel());
      // The game makes the flap at tick 0 itself.
      if (flight.step() && flight.world().tick > 1) practice.flap_places.push_back(practice.path.back());
    }
  } else {
    // Nothing within the coach's reach helps, so only the start is sure to be survivable.
    practice.tick = 0;
  }
  std::erase_if(practice.run.flaps, [&](std::int32_t flap) { return flap > 0 && flap >= practice.tick; });
  return practice;
}

}  // namespace wingbeat::pilot
