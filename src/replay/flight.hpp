#pragma once

#include <cstddef>
#include <cstdint>

#include "replay/run.hpp"

namespace wingbeat::replay {

/// A run being flown, with the world at its current tick. Live play adds flaps as it goes and a replay has
/// them all from the start; both then take the same path through `step`.
class Flight {
 public:
  /// The run's flaps must rise. The one at tick 0 is added if it is missing.
  explicit Flight(Run run);

  const Run& run() const { return run_; }
  const sim::World& world() const { return world_; }

  /// Adds a flap at the next tick, unless it has one or the flight is over.
  void flap();
  /// Runs the next tick and tells whether it had a flap. The end of the run writes the true result into the
  /// run and drops any later flaps.
  bool step();
  /// Goes to `tick`, forwards or back, or to the end of the run if that comes first.
  void seek(std::int32_t tick);
  /// The tick of the last flap that has been flown, or 0.
  std::int32_t last_flap() const { return flown_ == 0 ? 0 : run_.flaps[flown_ - 1]; }

 private:
  Run run_;
  sim::World world_;
  std::size_t flown_ = 0;
};

/// Flies the run's flaps and then falls. Returns it with its true result and without flaps after its end.
Run fly(Run run);

}  // namespace wingbeat::replay
