#pragma once

#include <optional>

#include "app/scene.hpp"
#include "replay/flight.hpp"

namespace wingbeat::app {

/// A bird on show: its flight, and after the crash a short hold and the drop.
class Actor {
 public:
  explicit Actor(const replay::Run& run) : flight_(run), fallen_(flight_.world()) {}

  replay::Flight& flight() { return flight_; }
  const replay::Flight& flight() const { return flight_; }
  const sim::World& world() const { return flight_.world(); }
  std::optional<int> since_crash() const;
  /// Ticks since the first flap, which go on after the crash.
  int age() const { return world().tick + since_crash_; }
  /// The bird lies still and the crash's effects are over.
  bool settled() const { return since_crash_ >= settle_ticks; }

  /// Runs a tick and tells whether it had a flap.
  bool step();
  void seek(int age);
  Figure figure(int fraction) const;

 private:
  static constexpr int hold_ticks = sim::ticks_per_second / 5;
  static constexpr int settle_ticks = 2 * sim::ticks_per_second;

  replay::Flight flight_;
  sim::World fallen_;  ///< A copy from the crash on, so that the drop leaves the result alone.
  int since_crash_ = 0;
};

}  // namespace wingbeat::app
