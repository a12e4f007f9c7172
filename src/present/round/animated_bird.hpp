#pragma once

#include <cstdint>
#include <optional>

#include "present/scene/scene.hpp"
#include "replay/flight.hpp"

namespace wingbeat::present {

/// A bird as it is shown: its flight, its places between ticks, and after the crash a short hold and the
/// drop, or after the finish the landing.
class AnimatedBird {
 public:
  /// Birds that finish together sit side by side, from `perch_seat` 0 on the right.
  explicit AnimatedBird(const replay::Run& run, int perch_seat = 0);

  const replay::Run& run() const { return flight_.run(); }
  const sim::World& world() const { return flight_.world(); }
  /// Ticks since the first flap, which go on after the run has ended.
  int age() const { return world().tick + since_end_; }
  int since_flap() const { return age() - flight_.last_flap(); }
  /// The bird as it was at its last flap.
  BirdSprite last_flap() const { return last_flap_; }
  /// Ticks since the crash, if there has been one.
  std::optional<int> since_crash() const;
  /// Ticks since the finish of a made course, if it has been reached.
  std::optional<int> since_finish() const;
  /// The place that a panel must leave in view: where the bird is or crashed, or its seat on the perch.
  Point anchor() const;
  /// The bird lies still and the effects of its ending are over.
  bool at_rest() const { return since_end_ >= ticks_to_rest; }
  /// How far the bird moved in the last tick, in units.
  Point last_move() const;

  void flap() { flight_.flap(); }
  /// Runs a tick and tells whether it had a flap.
  bool step();
  /// Goes to an `age`, forwards or back.
  void seek(int age);
  /// Lets the gaps move on to `tick`, as they do while another bird flies. They push a crashed bird along.
  void follow_moving_gaps(std::int32_t tick);
  /// The bird `fraction` 256ths of the way through the last tick. It never overlaps anything.
  BirdSprite sprite(int fraction) const;

 private:
  static constexpr int hold_ticks = sim::ticks_per_second / 5;
  static constexpr int ticks_to_rest = 2 * sim::ticks_per_second;

  BirdSprite landing_sprite() const;

  replay::Flight flight_;
  int perch_seat_;
  Point moved_from_;
  BirdSprite last_flap_{};
  sim::World fallen_;  ///< A copy from the crash on, so that the drop leaves the result alone.
  int since_end_ = 0;
};

}  // namespace wingbeat::present
