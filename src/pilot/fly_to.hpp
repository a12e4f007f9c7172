#pragma once

#include <cstdint>
#include <utility>

#include "pilot/autopilot.hpp"
#include "replay/flight.hpp"

namespace wingbeat::pilot {

/// Lets the autopilot fly `start`'s course to `score` points, and then fall.
/// Calls `on_point` with each score on the way.
replay::Run fly_to(std::int32_t score, replay::Run start, auto on_point) {
  replay::Flight flight(std::move(start));
  Autopilot autopilot;
  while (!flight.world().over()) {
    const std::int32_t before = flight.world().score;
    if (before < score && autopilot.wants_flap(flight.world())) flight.flap();
    flight.step();
    if (before < score && flight.world().score > before) on_point(before + 1);
  }
  return flight.run();
}

}  // namespace wingbeat::pilot
