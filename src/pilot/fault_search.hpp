#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "pilot/safe_flaps.hpp"
#include "sim/course.hpp"

namespace wingbeat::pilot {

/// A course's first so many obstacles and dragonflies.
struct Prefix {
  int obstacles = 0;
  int dragonflies = 0;
};

sim::MadeCourse prefix_of(const sim::MadeCourse& course, Prefix prefix);

/// Decides whether a made course is passable, and if not, finds the first thing on it that cannot be had.
///
/// It searches for the longest passable prefix, counting obstacles and dragonflies from the left. Where that
/// ends at an obstacle which only the dragonflies before it make impossible, one of those is at fault.
class FaultSearch {
 public:
  explicit FaultSearch(sim::Course course);

  /// Searches until the budget is spent, and tells whether the search is complete.
  bool work(Budget& budget);

  /// The index of the obstacle or the dragonfly at fault. A passable course has neither.
  std::optional<int> obstacle() const;
  std::optional<int> dragonfly() const;
  /// The longest passable prefix, and its safe flaps up to whatever comes next.
  Prefix passable_prefix() const { return prefixes_[good_]; }
  const std::shared_ptr<SafeFlaps>& safe_flaps() const { return safe_; }

 private:
  void start_next_trial();
  void judge_trial();
  /// The column at which the last thing in `prefixes_[count]` first matters, or beyond them all the finish.
  int column_of(int count) const;
  bool blames_obstacle() const;

  sim::Course course_;
  std::vector<Prefix> prefixes_;  ///< Each has one thing more than the one before.
  int good_ = -1;                 ///< The longest prefix that is known to be passable.
  int bad_;                       ///< The shortest prefix that is known not to be.
  int stride_ = 1;                ///< How far before `bad_` to try next.
  /// With an obstacle at `bad_`, the same two bounds for the number of dragonflies with which it can be
  /// passed.
  int good_dragonflies_ = -1;
  int bad_dragonflies_ = 0;
  int tried_ = 0;  ///< The prefix or the number of dragonflies that `trial_` is about.
  std::shared_ptr<SafeFlaps> trial_;
  std::shared_ptr<SafeFlaps> safe_;
};

}  // namespace wingbeat::pilot
