#pragma once

#include <memory>
#include <optional>

#include "pilot/safe_flaps.hpp"
#include "sim/course.hpp"

namespace wingbeat::pilot {

/// A course's first `count` things.
sim::MadeCourse prefix_of(const sim::MadeCourse& course, int count);

/// Decides whether a made course is passable, and if not, finds the first thing on it that cannot be had.
///
/// It searches for the longest passable prefix of the things. Where that ends at a thing which only the
/// dragonflies before it make impossible, one of those is at fault.
class FaultSearch {
 public:
  explicit FaultSearch(sim::Course course);

  /// Searches until the budget is spent, and tells whether the search is complete.
  bool work(Budget& budget);

  /// The index in `things` of the one at fault. A passable course has none.
  std::optional<int> fault() const;
  /// How many things the longest passable prefix has, and its safe flaps up to whatever comes next.
  int passable_prefix() const { return good_; }
  const std::shared_ptr<SafeFlaps>& safe_flaps() const { return safe_; }

 private:
  void start_next_trial();
  /// Tries the first `count` things, but only the first `dragonflies` of those, at least up to a column.
  void start_trial(int count, int dragonflies, int least_end_x);
  void judge_trial();
  /// The column at which the last of the first `count` things first matters, or beyond them all the finish.
  int column_of(int count) const;
  int size() const { return static_cast<int>(course_.made->things().size()); }
  /// Whether the prefix ends at a thing that might be had with fewer dragonflies.
  bool may_blame_dragonflies() const;

  sim::Course course_;
  int good_ = -1;   ///< The longest prefix that is known to be passable.
  int bad_;         ///< The shortest prefix that is known not to be.
  int stride_ = 1;  ///< How far before `bad_` to try next.
  /// The same two bounds for the number of dragonflies with which the prefix `bad_` can be passed.
  int good_dragonflies_ = -1;
  int bad_dragonflies_ = 0;
  int tried_ = 0;  ///< The prefix or the number of dragonflies that `trial_` is about.
  std::shared_ptr<SafeFlaps> trial_;
  std::shared_ptr<SafeFlaps> safe_;
};

}  // namespace wingbeat::pilot
