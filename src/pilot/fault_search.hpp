#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "pilot/safe_flaps.hpp"
#include "sim/course.hpp"

namespace wingbeat::pilot {

/// Decides whether a made course is passable, and if not, finds the first thing that the bird cannot pass or
/// catch.
///
/// It halves its way to the longest passable prefix of the things. Where that ends at a thing which only the
/// dragonflies before it make impossible, one of those is at fault. A trial stops where it dies out or meets
/// the flight of an earlier one, so all of them together cost about as much as two.
class FaultSearch {
 public:
  explicit FaultSearch(sim::Course course);

  /// Searches until the budget is spent, and tells whether the search is complete.
  bool work(Budget& budget);

  /// The index in `things` of the one at fault. A passable course has none.
  std::optional<int> fault() const;
  /// The index in `things` of the zone in or just before which the prefix ends, if it would go on without it.
  std::optional<int> hindering_zone() const { return zone_; }
  /// The safe flaps of the longest passable prefix, up to whatever comes next.
  const std::shared_ptr<SafeFlaps>& safe_flaps() const { return safe_; }

 private:
  /// What the trials are about, in this order.
  enum class Stage : std::uint8_t { things, dragonflies, zone, safe_flaps, done };

  /// The most that are known to be passable, and the fewest that are known not to be.
  struct Bounds {
    int good = -1;
    int bad = 0;

    bool settled() const { return bad - good <= 1; }
  };

  void start_next_trial();
  /// Tries the first `count` things, but only the first `dragonflies` of those, at least up to a column.
  void start_trial(int count, int dragonflies, int least_end_x);
  void judge_trial();
  /// The column at which a thing first matters, or beyond them all the finish.
  int column_of(int index) const;
  int size() const { return static_cast<int>(course_.made->things().size()); }
  std::optional<int> last_zone() const;

  sim::Course course_;
  Stage stage_ = Stage::things;
  Bounds things_;
  Bounds dragonflies_;  ///< Among the first `things_.bad` things.
  std::optional<int> zone_;
  int tried_;  ///< The number of things or dragonflies that `trial_` is about.
  std::shared_ptr<SafeFlaps> trial_;
  std::shared_ptr<SafeFlaps> safe_;
  std::vector<Flap> flight_;  ///< A way through `safe_`.
};

}  // namespace wingbeat::pilot
