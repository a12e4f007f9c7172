#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "pilot/corridor.hpp"

namespace wingbeat::pilot {

/// How much a sliced search may still do in this call, in steps of one bird by one tick.
using Budget = std::int64_t;
/// The budget of one slice: about two milliseconds.
inline constexpr Budget slice = 250'000;

/// For each tick, the exact heights from which a flap leads on to the end of a corridor.
///
/// A flap wipes out the bird's speed, so its tick and height are all that the future depends on. A pass
/// backwards finds the safe heights of each tick from those of later ticks. Before it, a quick pass forwards
/// keeps only the highest and lowest place that a bird can reach, which finds most dead ends.
class SafeFlaps {
 public:
  /// Prepares the search for a bird whose first flap is at the starting height, in `first_tick`.
  explicit SafeFlaps(Corridor corridor, std::int32_t first_tick = 0);

  /// Searches until the budget is spent, and tells whether the search is complete.
  bool work(Budget& budget);

  const Corridor& corridor() const { return corridor_; }
  /// Whether the bird can get to the end.
  bool passable() const;
  /// No bird gets further than this tick, and perhaps none gets so far.
  std::int32_t furthest_tick() const { return furthest_; }
  /// The safe heights, in rising order. Only for a passable corridor.
  std::span<const Span> at(std::int32_t tick) const;
  /// Bounds the heights before this tick of all flights that get to the end. Only for a passable corridor.
  Span used_heights(std::int32_t tick) const { return used_[tick]; }

 private:
  int fly_forwards(std::int32_t tick);
  int fly_backwards(std::int32_t tick);
  void store_pieces();

  Corridor corridor_;
  std::int32_t first_tick_;
  std::int32_t forward_tick_;   ///< The next tick of the pass forwards.
  std::int32_t backward_tick_;  ///< The last tick that the pass backwards has done.
  std::int32_t furthest_;
  std::vector<Span> reached_;  ///< By tick, bounds the heights at which a bird may flap.
  std::vector<Span> used_;
  std::vector<Span> safe_;            ///< The spans of all ticks, the last tick's first.
  std::vector<std::int32_t> bounds_;  ///< A tick's spans run from `bounds_[tick + 1]` to `bounds_[tick]`.
  std::vector<Span> pieces_;          ///< The current tick's safe heights, in no order.
  std::vector<Span>
      used_by_wait_;  ///< The current tick's reached and safe heights, by the next flap's delay.
};

/// The complete search, in one call.
SafeFlaps find_safe_flaps(Corridor corridor);

}  // namespace wingbeat::pilot
