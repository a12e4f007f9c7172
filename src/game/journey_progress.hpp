#pragma once

#include <array>

#include "profile/records.hpp"
#include "sim/journey.hpp"

namespace wingbeat::game {

/// The stars, in all, that unlock each of the bird's trails.
inline constexpr std::array stars_for_trails{6, 24, 48};

/// How far the player has come on the journey.
struct JourneyProgress {
  explicit JourneyProgress(const profile::Records& records);

  /// A course is open if it has been finished, or is one of the first two that have not.
  bool is_open(int index) const;
  /// The course to fly after `index`: the next one if that is open, or else the first unfinished one.
  int next_after(int index) const;

  std::array<profile::Stars, sim::journey_length> stars{};
  int total = 0;
};

/// Which trail the stars in the records have unlocked, from 1, or 0.
int trail_for(const profile::Records& records);

}  // namespace wingbeat::game
