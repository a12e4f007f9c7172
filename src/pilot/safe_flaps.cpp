#include "pilot/safe_flaps.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace wingbeat::pilot {
namespace {

constexpr int start_height = sim::start_height * sim::units_per_pixel;
/// The empty span that `hull` ignores. It can be shifted without overflow.
constexpr Span nowhere{std::numeric_limits<int>::max() / 2, std::numeric_limits<int>::min() / 2};

constexpr Span shifted(Span span, int by) { return {span.low + by, span.high + by}; }
constexpr Span hull(Span a, Span b) { return {std::min(a.low, b.low), std::max(a.high, b.high)}; }
constexpr bool touch(Span a, Span b) { return a.low <= b.high + 1 && b.low <= a.high + 1; }

}  // namespace

SafeFlaps::SafeFlaps(Corridor corridor, std::int32_t first_tick)
    : corridor_(std::move(corridor)),
      first_tick_(first_tick),
      forward_tick_(first_tick),
      backward_tick_(corridor_.end()),
      furthest_(first_tick),
      reached_(corridor_.rooms.size(), nowhere),
      used_(reached_),
      safe_{corridor_.rooms.back()},
      bounds_(corridor_.rooms.size() + 1),
      used_by_wait_(corridor_.drops.size()) {
  if (corridor_.rooms[first_tick].contains(start_height)) reached_[first_tick] = {start_height, start_height};
  bounds_[corridor_.end()] = 1;
}

bool SafeFlaps::work(Budget& budget) {
  while (forward_tick_ <= furthest_ && forward_tick_ < corridor_.end()) {
    if (budget <= 0) return false;
    budget -= fly_forwards(forward_tick_++);
  }
  while (furthest_ == corridor_.end() && backward_tick_ > first_tick_) {
    if (budget <= 0) return false;
    budget -= fly_backwards(--backward_tick_);
  }
  return true;
}

bool SafeFlaps::passable() const {
  return backward_tick_ == first_tick_ &&
         std::ranges::any_of(at(first_tick_), [](Span span) { return span.contains(start_height); });
}

std::span<const Span> SafeFlaps::at(std::int32_t tick) const {
  return {safe_.data() + bounds_[tick + 1], safe_.data() + bounds_[tick]};
}

/// Follows the arcs of all flaps in `tick`, and returns the work done.
int SafeFlaps::fly_forwards(std::int32_t tick) {
  const int longest = corridor_.end() - tick;
  Span alive = reached_[tick];
  int wait = 1;
  for (; wait <= longest; ++wait) {
    const int drop = corridor_.drops[wait];
    alive = intersection(alive, shifted(corridor_.rooms[tick + wait], -drop));
    if (alive.empty()) break;
    if (wait >= min_flap_interval) reached_[tick + wait] = hull(reached_[tick + wait], shifted(alive, drop));
  }
  furthest_ = std::max(furthest_, tick + wait - 1);
  return 1 + wait / 2;  // A step forwards is the cheaper one.
}

/// Finds the safe heights of `tick`, and returns the work done.
int SafeFlaps::fly_backwards(std::int32_t tick) {
  const int longest = corridor_.end() - tick;
  const Span reached = reached_[tick];
  Span alive = corridor_.rooms[tick];
  Span piece = nowhere;
  int wait = 1;
  int spans = 0;
  for (; wait <= longest; ++wait) {
    const int drop = corridor_.drops[wait];
    alive = intersection(alive, shifted(corridor_.rooms[tick + wait], -drop));
    if (alive.empty()) break;
    Span safe_now = nowhere;
    if (wait >= min_flap_interval || wait == longest) {
      for (const Span next : at(tick + wait)) {
        ++spans;
        const Span safe = intersection(alive, shifted(next, -drop));
        if (safe.empty()) continue;
        safe_now = hull(safe_now, safe);
        if (!piece.empty() && !touch(piece, safe)) pieces_.push_back(std::exchange(piece, nowhere));
        piece = hull(piece, safe);
      }
    }
    used_by_wait_[wait] = intersection(safe_now, reached);
  }
  if (!piece.empty()) pieces_.push_back(piece);
  const int work = 1 + std::max(wait, spans) + 8 * static_cast<int>(pieces_.size());
  store_pieces();
  bounds_[tick] = static_cast<std::int32_t>(safe_.size());

  // A bird that flaps again after some wait has flown its arc up to there.
  Span flying = nowhere;
  while (--wait > 0) {
    if (!used_by_wait_[wait].empty()) flying = hull(flying, used_by_wait_[wait]);
    used_[tick + wait] = hull(used_[tick + wait], shifted(flying, corridor_.drops[wait]));
  }
  used_[tick] = flying;
  return work;
}

void SafeFlaps::store_pieces() {
  std::ranges::sort(pieces_, {}, &Span::low);
  for (const std::size_t first = safe_.size(); const Span piece : pieces_) {
    if (safe_.size() > first && touch(safe_.back(), piece))
      safe_.back() = hull(safe_.back(), piece);
    else
      safe_.push_back(piece);
  }
  pieces_.clear();
}

SafeFlaps find_safe_flaps(Corridor corridor) {
  SafeFlaps safe(std::move(corridor));
  Budget budget = std::numeric_limits<Budget>::max();
  safe.work(budget);
  return safe;
}

}  // namespace wingbeat::pilot
