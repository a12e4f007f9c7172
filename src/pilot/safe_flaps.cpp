#include "pilot/safe_flaps.hpp"

#include <limits>
#include <utility>

namespace wingbeat::pilot {
namespace {

/// So many words of a fringe take about as long as one bird's tick.
constexpr int words_a_step = 8;

}  // namespace

SafeFlaps::SafeFlaps(Corridor corridor)
    : corridor_(std::move(corridor)), tick_(corridor_.end()), earliest_safe_(tick_), safe_(tick_ + 1) {
  if (!corridor_.room(tick_).empty()) safe_[tick_] = FringedSet(corridor_.room(tick_));
  safe_at_turns_[tick_] = safe_[tick_];
  note_tick();
}

void SafeFlaps::set_shortcuts(std::vector<Flap> reachable) {
  shortcuts_ = std::move(reachable);
  entry_.reset();
  note_tick();
}

bool SafeFlaps::work(Budget& budget) {
  while (!entry_ && tick_ > 0 && earliest_safe_ - tick_ < Corridor::longest_arc) {
    if (budget <= 0) return false;
    --tick_;
    safe_[tick_] = safe_starts(true, budget);
    if (corridor_.turns(tick_)) {
      union_.add(safe_[tick_], 0, corridor_.room(tick_));
      safe_at_turns_[tick_] = safe_starts(false, budget);
    }
    note_tick();
  }
  return true;
}

FringedSet SafeFlaps::safe_starts(bool flap, Budget& budget) {
  budget -=
      corridor_.for_each_landing(tick_, flap, corridor_.room(tick_), [&](const Corridor::Landing& landing) {
        union_.add(at(landing), landing.drop, landing.alive);
        return !union_.covers(landing.alive);
      });
  std::int64_t words = 0;
  FringedSet safe = union_.take(words);
  budget -= words / words_a_step;
  if (!safe.empty()) earliest_safe_ = tick_;
  return safe;
}

/// Looks for the entry in the tick that has just been done.
void SafeFlaps::note_tick() {
  while (!shortcuts_.empty() && shortcuts_.back().tick > tick_) shortcuts_.pop_back();
  const Flap flap = shortcuts_.empty() ? Flap{0, corridor_.start_height()} : shortcuts_.back();
  if (flap.tick == tick_ && safe_[tick_].contains(flap.height)) entry_ = flap;
}

SafeFlaps find_safe_flaps(Corridor corridor) {
  SafeFlaps safe(std::move(corridor));
  Budget budget = std::numeric_limits<Budget>::max();
  safe.work(budget);
  return safe;
}

}  // namespace wingbeat::pilot
