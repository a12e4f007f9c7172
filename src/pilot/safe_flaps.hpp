#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "pilot/corridor.hpp"
#include "pilot/fringed_set.hpp"

namespace wingbeat::pilot {

/// How much a sliced search may still do in this call, in steps of one bird by one tick.
using Budget = std::int64_t;
/// The budget of one slice: about two milliseconds.
inline constexpr Budget slice = 250'000;

struct Flap {
  std::int32_t tick;
  int height;  ///< In the corridor's grains.
};

/// For each tick, the exact heights from which a flap leads on to the end of a corridor.
///
/// A flap wipes out the bird's speed, so its tick and height are all that the future depends on. One pass
/// backwards finds the safe heights of each tick from those of later ticks.
class SafeFlaps {
 public:
  explicit SafeFlaps(Corridor corridor);

  /// Lets the search end at the first of these that it finds safe. They are flaps that the bird is known to
  /// reach, in rising order. Without them, it can be taken up again.
  void set_shortcuts(std::vector<Flap> reachable);
  /// Searches until the budget is spent, and tells whether the search is complete.
  bool work(Budget& budget);

  const Corridor& corridor() const { return corridor_; }
  /// Whether the bird can get to the end.
  bool passable() const { return entry_.has_value(); }
  /// The safe flap at which the search ended: the first of all, or a shortcut.
  const std::optional<Flap>& entry() const { return entry_; }
  /// The safe heights. Only for a passable corridor, from the entry on.
  const FringedSet& at(std::int32_t tick) const { return safe_[tick]; }
  /// The heights at which a landing is safe. At a turn, the bird need not flap.
  const FringedSet& at(const Corridor::Landing& landing) const {
    return landing.at_turn ? safe_at_turns_.find(landing.tick)->second : safe_[landing.tick];
  }

 private:
  /// Adds the heights from which an arc leads to a safe landing, and returns them with any added before.
  FringedSet safe_starts(bool flap, Budget& budget);
  void note_tick();

  Corridor corridor_;
  std::int32_t tick_;           ///< The last that the search has done.
  std::int32_t earliest_safe_;  ///< The earliest tick so far with any safe height.
  std::vector<Flap> shortcuts_;
  std::optional<Flap> entry_;
  std::vector<FringedSet> safe_;
  std::map<std::int32_t, FringedSet> safe_at_turns_;
  FringedUnion union_;
};

/// The complete search, in one call.
SafeFlaps find_safe_flaps(Corridor corridor);

}  // namespace wingbeat::pilot
