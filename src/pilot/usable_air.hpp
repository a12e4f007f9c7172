#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "pilot/safe_flaps.hpp"

namespace wingbeat::pilot {

/// Pixel rows from `top` to just above `bottom`.
struct Rows {
  int top;
  int bottom;

  bool operator==(const Rows&) const = default;
};

/// Bounds the heights of all flights that get to the end of a corridor, a slice at a time. It flies forwards,
/// and keeps only the highest and the lowest bird.
class UsableAir {
 public:
  /// The search must be complete and passable, without shortcuts.
  explicit UsableAir(std::shared_ptr<const SafeFlaps> safe);

  /// Works until the budget is spent, and tells whether it is done.
  bool work(Budget& budget);
  /// For each pixel column from 0 to `end_x`, the rows that the bird's box may cover as its centre passes.
  std::vector<Rows> columns(int end_x) const;

 private:
  struct Heights {
    Span flapping = nowhere;
    Span resting = nowhere;  ///< Only at a turn.
    Span flying = nowhere;
  };

  /// Follows the arcs that begin in this tick, and returns the work done.
  int follow(bool flap, Span from);

  std::shared_ptr<const SafeFlaps> safe_;
  std::vector<Heights> heights_;  ///< By tick.
  std::int32_t tick_ = 0;
  std::vector<Corridor::Landing> landings_;  ///< The safe ones of the arc in hand.
};

}  // namespace wingbeat::pilot
