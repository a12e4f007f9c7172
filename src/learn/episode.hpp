#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "replay/run.hpp"
#include "sim/world.hpp"

namespace wingbeat::learn {

/// The rules of Wingbeat-v0. Newer ones need a new name, so that published results stay comparable.
const sim::Ruleset& ruleset();

/// The most ticks in a step: half a second, which the first flap survives in every mode.
inline constexpr int max_frame_skip = 60;
inline constexpr std::int32_t no_step_limit = std::numeric_limits<std::int32_t>::max();

/// The options that all episodes of an environment share.
struct Task {
  sim::Mode mode = 0;
  int frame_skip = 4;  ///< Ticks in a step, from 1 to `max_frame_skip`.
  std::int32_t step_limit = no_step_limit;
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
  /// Starts on the course `seed`. The first flap and its ticks are flown, and do not count as a step.
  Episode(Task task, sim::Seed seed);
  /// Starts over on another course.
  void restart(sim::Seed seed);
  /// Runs one step, with any flap on its first tick. The episode must not be over.
  Outcome step(bool flap);

  const Task& task() const { return task_; }
  const sim::World& world() const { return world_; }
  sim::Seed seed() const { return world_.terrain.course.seed; }
  std::int32_t steps() const { return steps_; }
  bool over() const { return world_.crash || steps_ >= task_.step_limit; }
  /// The first obstacle that the bird has not cleared, and the one after it.
  const std::array<sim::Obstacle, 2>& ahead() const { return ahead_; }

  /// The round so far. A run ends only in a crash, so a bird that is still flying is left to fall.
  replay::Run run() const;

  /// The action of one of the steps so far. With the task and the seed, these make the episode again.
  bool flapped(std::int32_t step) const;

 private:
  void fly(bool flap);
  void fly_first_flap();

  Task task_;
  std::int32_t steps_ = 0;
  sim::World world_;
  std::array<sim::Obstacle, 2> ahead_{};
  // A bit for each step. Keeping the latest 64 here spares a step both a branch and a visit to the heap.
  std::uint64_t latest_actions_ = 0;
  std::vector<std::uint64_t> earlier_actions_;
};

}  // namespace wingbeat::learn
