#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "replay/run.hpp"
#include "sim/world.hpp"

namespace wingbeat::learn {

/// The most ticks in a step: half a second, which the first flap survives in every mode.
inline constexpr int max_frame_skip = 60;
inline constexpr std::int32_t no_step_limit = std::numeric_limits<std::int32_t>::max();
/// The limit on an endless course, unless the user gives one for all courses.
inline constexpr std::int32_t usual_step_limit = 10'000;

/// How a round is cut into steps.
struct Timing {
  int frame_skip = 4;  ///< Ticks in a step, from 1 to `max_frame_skip`.
  std::int32_t endless_step_limit = no_step_limit;
  std::int32_t made_step_limit = no_step_limit;
};

struct Outcome {
  double reward = 0;
  bool terminated = false;
  bool truncated = false;

  bool ends() const { return terminated || truncated; }
};

/// A round, cut into steps. A copy is independent of the original.
class Episode {
 public:
  /// Starts on a course. The first flap and its ticks are flown, and do not count as a step.
  Episode(Timing timing, sim::Course course);
  /// Starts over on another course.
  void restart(sim::Course course);
  /// Runs one step, with any flap on its first tick. The episode must not be over.
  Outcome step(bool flap);

  int frame_skip() const { return timing_.frame_skip; }
  const sim::World& world() const { return world_; }
  const sim::Course& course() const { return course_; }
  std::int32_t steps() const { return steps_; }
  /// An episode is never over before its first step, even where a made course has ended the round during the
  /// first flap.
  bool over() const { return over_; }
  /// The first obstacle that the bird has not cleared, and the one after it.
  const std::array<sim::Obstacle, 2>& ahead() const { return ahead_; }

  /// The round so far. A run ends only in a crash or at a finish, so a bird that is still flying is left to
  /// fall.
  replay::Run run() const;

  /// The action of one of the steps so far. With the timing and the course, these make the episode again.
  bool flapped(std::int32_t step) const;

 private:
  void fly(bool flap);
  void fly_first_flap();

  Timing timing_;
  std::int32_t steps_ = 0;
  bool over_ = false;
  sim::Course course_;
  sim::World world_;
  std::array<sim::Obstacle, 2> ahead_{};
  // A bit for each step. Keeping the latest 64 here spares a step both a branch and a visit to the heap.
  std::uint64_t latest_actions_ = 0;
  std::vector<std::uint64_t> earlier_actions_;
};

}  // namespace wingbeat::learn
