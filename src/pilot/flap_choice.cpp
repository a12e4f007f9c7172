#include "pilot/flap_choice.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <utility>

namespace wingbeat::pilot {
namespace {

constexpr int longest_wait = 255;
/// With this much to spare, in units, more is no more comfortable.
constexpr int ample_room = 64 * sim::units_per_pixel;
/// A flap is judged together with those up to this many ticks sooner and later.
constexpr int timing_spread = 6;
constexpr int crash_cost = 4096;
/// The cost of each tick by which a wait differs from that of level flight, which keeps the rhythm even.
constexpr int uneven_cost = 16;

/// How far `height` is inside the span. It is negative outside.
constexpr int depth(Span span, int height) { return std::min(height - span.low, span.high - height); }

/// Rises ever faster as the units to spare run out, and goes on rising beyond.
constexpr int cost_of(int spare) {
  if (spare < 0) return crash_cost + std::min(-spare, ample_room) * 4;
  const int lacking = std::max(0, ample_room - spare) * 64 / ample_room;
  return lacking * lacking * lacking / 128;
}

}  // namespace

int comfortable_wait(const SafeFlaps& safe, std::int32_t tick, int height) {
  const Corridor& corridor = safe.corridor();
  const int last = std::min(longest_wait, static_cast<int>(corridor.drops.size()) - 1);
  std::array<int, longest_wait + 1> costs{};
  std::array<bool, longest_wait + 1> is_safe{};
  int level_wait = min_flap_interval;
  for (int wait = 1, clearance = ample_room; wait <= last; ++wait) {
    const std::int32_t then = std::min(tick + wait, corridor.end());
    const int there = height + corridor.drops[wait];
    if (there <= height) level_wait = wait;
    // What happens before the next flap can be made, or after the finish, is no ground for a choice.
    if (wait < min_flap_interval) continue;
    int spare = ample_room;
    if (then == tick + wait) {
      clearance = std::min(clearance, depth(corridor.rooms[then], there));
      spare = -ample_room;
      for (const Span span : safe.at(then)) spare = std::max(spare, depth(span, there));
    }
    costs[wait] = cost_of(clearance) + cost_of(spare);
    is_safe[wait] = clearance >= 0 && spare >= 0;
  }

  const auto cost_at = [&](int wait) { return costs[std::clamp(wait, min_flap_interval, last)]; };
  int blurred = 0;
  for (int offset = -timing_spread; offset <= timing_spread; ++offset)
    blurred += cost_at(min_flap_interval + offset);
  int best = min_flap_interval;
  std::pair lowest{true, std::numeric_limits<int>::max()};
  for (int wait = min_flap_interval; wait <= last; ++wait) {
    const std::pair cost{!is_safe[wait], blurred + uneven_cost * std::abs(wait - level_wait)};
    if (cost < lowest) {
      lowest = cost;
      best = wait;
    }
    blurred += cost_at(wait + timing_spread + 1) - cost_at(wait - timing_spread);
  }
  return best;
}

std::vector<std::int32_t> comfortable_flaps(const SafeFlaps& safe) {
  std::vector<std::int32_t> flaps;
  int height = sim::start_height * sim::units_per_pixel;
  for (std::int32_t tick = 0; tick < safe.corridor().end();) {
    flaps.push_back(tick);
    const int wait = comfortable_wait(safe, tick, height);
    tick += wait;
    height += safe.corridor().drops[wait];
  }
  return flaps;
}

}  // namespace wingbeat::pilot
