#pragma once

#include "sim/made_course.hpp"
#include "sim/obstacle.hpp"
#include "sim/rules.hpp"

namespace wingbeat::sim {

/// Hands out a course's obstacles one after the other. On an endless course each follows from the seed and
/// the one before, so none is stored.
struct ObstacleSequence {
  const Rules* rules;
  Seed seed;
  const MadeCourse* made = nullptr;  ///< Null on an endless course.

  Obstacle first() const;
  /// After a made course's last obstacle come wide-open ones, far beyond the finish.
  Obstacle after(const Obstacle& previous) const;
  /// No two obstacles' left edges are closer than this.
  int least_spacing() const { return made ? assets::obstacle_width : rules->spacing; }
  Air air_at(int x) const { return made ? made->air_at(x) : Air{}; }
  /// The forward speed outside zones, in units per tick. A made course keeps its mode's starting speed.
  int speed_at(int score) const { return forward_speed(*rules, made ? 0 : score); }
};

/// Sets `obstacle` swinging as far as its index says, in one of the `swing_phases`.
void set_swing(Obstacle& obstacle, const Rules& rules, int phase);

}  // namespace wingbeat::sim
