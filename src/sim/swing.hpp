#pragma once

#include "sim/rules.hpp"

// The ride of a moving gap. It follows the cubic u (3 - u^2) / 2 as u runs evenly from 1 to -1 and back,
// which is close to a sine and exact in integers.
namespace wingbeat::sim {

/// Ticks in which a gap swings down, up and back.
inline constexpr int swing_period = 3 * ticks_per_second;
/// Any wider, and a gap would move by more than a pixel a tick.
inline constexpr int widest_swing = swing_period / 6;
/// As the bird passes its middle, a swinging gap is at its lowest, sinking, at its highest or rising.
inline constexpr int swing_phases = 4;

static_assert(std::ranges::all_of(modes, [](const Rules& rules) {
  return rules.max_swing == 0 || (rules.speed_per_point == 0 && rules.max_swing <= widest_swing);
}));

/// A moment of the ride.
class SwingAngle {
 public:
  constexpr explicit SwingAngle(unsigned ticks_since_lowest)
      : since_highest_(static_cast<int>(ticks_since_lowest % swing_period) - swing_period / 2) {}

  /// Pixels below the resting place, to the nearest.
  constexpr int lowered(int swing) const {
    const auto below_top = static_cast<unsigned>(swing * (u() * (3 * one * one - u() * u()) + divisor));
    return static_cast<int>((below_top + divisor / 2) / divisor) - swing;
  }
  /// In units per tick, downwards.
  constexpr int speed(int swing) const {
    return (since_highest_ < 0 ? -swing : swing) * units_per_pixel * 3 * (one * one - u() * u()) / divisor;
  }

 private:
  static constexpr int one = swing_period / 4;
  static constexpr int divisor = 2 * one * one * one;

  constexpr int u() const { return (since_highest_ < 0 ? -since_highest_ : since_highest_) - one; }

  int since_highest_;  ///< Negative while the gap rises.
};

}  // namespace wingbeat::sim
