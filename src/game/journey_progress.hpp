#pragma once

#include <array>
#include <optional>

#include "profile/records.hpp"
#include "sim/journey.hpp"

namespace wingbeat::game {

/// The stars, in all, that unlock each of the bird's trails.
inline constexpr std::array stars_for_trails{6, 24, 48};
/// How many courses of the journey must be finished to open Wild Skies.
inline constexpr int finishes_for_wild_skies = 4;

/// How far the player has come on the journey and in Wild Skies. Indices are those of
/// `sim::designed_courses`.
struct JourneyProgress {
  explicit JourneyProgress(const profile::Records& records);

  int finished_in_journey() const;
  int stars_in(int chapter) const;
  /// A course is open if it has been finished, or is one of the first two that have not. Wild Skies has two
  /// of its own, once it is open.
  bool is_open(int index) const;
  /// The first course of a chapter that is open and unfinished.
  std::optional<int> next_in(int chapter) const;
  /// The course to fly for a player who is on the course `index`, or on none: that one until it is finished,
  /// then the one after it if that is open, or else the first that is missing.
  int next_from(std::optional<int> index) const;

  std::array<profile::Stars, sim::designed_course_count> stars{};
  int total = 0;
};

/// What a finish has achieved for the first time.
struct Milestones {
  bool new_trail = false;
  bool opened_wild_skies = false;
  bool ended_journey = false;  ///< It was the last of the 24 that was missing.
  bool ended_wild_skies = false;
};

Milestones milestones_between(const JourneyProgress& before, const JourneyProgress& after);

/// Which trail the stars in the records have unlocked, from 1, or 0.
int trail_for(const profile::Records& records);

}  // namespace wingbeat::game
