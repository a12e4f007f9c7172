#include "replay/flight.hpp"

#include <utility>

namespace wingbeat::replay {

Flight::Flight(Run run) : run_(std::move(run)), world_(run_.course) {
  if (run_.flaps.empty() || run_.flaps.front() != 0) run_.flaps.insert(run_.flaps.begin(), 0);
}

void Flight::flap() {
  if (world_.over() || world_.tick > sim::last_flap_tick) return;
  if (flown_ < run_.flaps.size() && run_.flaps[flown_] == world_.tick) return;
  run_.flaps.insert(run_.flaps.begin() + static_cast<std::ptrdiff_t>(flown_), world_.tick);
}

bool Flight::step() {
  if (world_.over()) return false;
  const bool flaps_now = flown_ < run_.flaps.size() && run_.flaps[flown_] == world_.tick;
  if (flaps_now) ++flown_;
  sim::step(world_, flaps_now);
  if (world_.over()) {
    run_.flaps.resize(flown_);
    run_.result = {.score = world_.score, .ticks = world_.tick, .cause = world_.cause()};
  }
  return flaps_now;
}

void Flight::seek(std::int32_t tick) {
  if (tick < world_.tick) {
    world_ = sim::World(run_.course);
    flown_ = 0;
  }
  while (world_.tick < tick && !world_.over()) step();
}

Run fly(Run run) {
  Flight flight(std::move(run));
  flight.seek(sim::max_ticks);
  return flight.run();
}

}  // namespace wingbeat::replay
