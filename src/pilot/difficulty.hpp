#pragma once

#include <array>
#include <memory>

#include "pilot/simulated_player.hpp"
#include "sim/course.hpp"

namespace wingbeat::pilot {

/// A course has difficulty 1 if the simulated player mostly finishes it with the first of these timing
/// errors, else 2 if it does with the second, and so on. If it mostly fails even with the last, the
/// difficulty is 5.
inline constexpr std::array difficulty_errors_ms{80, 60, 45, 32};
inline constexpr int max_difficulty = difficulty_errors_ms.size() + 1;

/// Rates a made course by letting the simulated player fly it in the real game, a slice at a time.
class DifficultyRater {
 public:
  /// The course must be passable. `safe` is the search of its `obstacle_corridor`, begun or complete.
  DifficultyRater(sim::Course course, std::shared_ptr<SafeFlaps> safe);

  /// Works until the budget is spent, and tells whether the rating is complete.
  bool work(Budget& budget);
  int difficulty() const { return level_ + 1; }

 private:
  bool settled() const;
  void start_round();

  sim::Course course_;
  std::shared_ptr<SafeFlaps> safe_;
  int level_ = 0;  ///< Indexes `difficulty_errors_ms`.
  int finishes_ = 0;
  int crashes_ = 0;
  sim::World world_;
  SimulatedPlayer player_;
};

}  // namespace wingbeat::pilot
