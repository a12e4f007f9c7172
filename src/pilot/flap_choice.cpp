#include "pilot/flap_choice.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <utility>

namespace wingbeat::pilot {
namespace {

/// A longer wait is chosen only if no shorter one is safe.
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

struct Option {
  int height;  ///< In grains.
  int cost;
  bool safe;
};

/// The units that a flap at this height has to spare. They are negative if it is not safe.
int spare_at(const SafeFlaps& safe, std::int32_t tick, int height) {
  const Corridor& corridor = safe.corridor();
  const FringedSet& heights = safe.at(tick);
  const Span run = corridor.to_units(heights.run_at(height, corridor.to_grains(ample_room)));
  const int inside = depth(run, corridor.to_units({height, height}).low);
  return heights.contains(height) ? inside : -inside - 1;
}

/// The next flaps that a bird could make, tick by tick from `min_flap_interval` on. Some lie after a crash or
/// after the finish.
std::vector<Option> options_after(const SafeFlaps& safe, Flap flap) {
  const Corridor& corridor = safe.corridor();
  std::vector<Option> options;
  options.reserve(longest_wait);
  Corridor::Arc arc(corridor, flap.tick, true);
  int clearance = ample_room;
  int last_safe = 0;
  for (int wait = 1; wait <= longest_wait || (last_safe == 0 && clearance >= 0); ++wait) {
    if (last_safe > 0 && clearance < 0 && wait > last_safe + timing_spread) break;
    if (arc.tick < corridor.end()) arc.fly();
    // What happens before the next flap can be made, or after the finish, is no ground for a choice.
    if (wait < min_flap_interval) continue;
    const int height = flap.height + arc.drop;
    int spare = ample_room;
    if (arc.wait == wait) {
      const int units = corridor.to_units({height, height}).low;
      clearance = std::min(clearance, depth(corridor.to_units(corridor.room(arc.tick)), units));
      spare = spare_at(safe, arc.tick, height);
    }
    options.push_back({height, cost_of(clearance) + cost_of(spare), clearance >= 0 && spare >= 0});
    if (options.back().safe) last_safe = wait;
  }
  return options;
}

}  // namespace

Flap comfortable_flap(const SafeFlaps& safe, Flap flap) {
  const std::vector<Option> options = options_after(safe, flap);
  const auto count = static_cast<int>(options.size());
  const auto cost_at = [&](int index) { return options[std::clamp(index, 0, count - 1)].cost; };
  const int level = safe.corridor().level_wait(flap.tick) - min_flap_interval;
  int blurred = 0;
  for (int index = -timing_spread; index <= timing_spread; ++index) blurred += cost_at(index);
  int best = 0;
  std::pair lowest{true, std::numeric_limits<int>::max()};
  for (int index = 0; index < count; ++index) {
    const std::pair cost{!options[index].safe, blurred + uneven_cost * std::abs(index - level)};
    if (cost < lowest) {
      lowest = cost;
      best = index;
    }
    blurred += cost_at(index + timing_spread + 1) - cost_at(index - timing_spread);
  }
  return {flap.tick + min_flap_interval + best, options[best].height};
}

std::vector<Flap> comfortable_flight(const SafeFlaps& safe, Flap first) {
  std::vector<Flap> flaps;
  for (Flap flap = first; flap.tick < safe.corridor().end(); flap = comfortable_flap(safe, flap))
    flaps.push_back(flap);
  return flaps;
}

std::vector<std::int32_t> comfortable_flaps(const SafeFlaps& safe) {
  std::vector<std::int32_t> ticks;
  for (const Flap flap : comfortable_flight(safe, {0, safe.corridor().start_height()}))
    ticks.push_back(flap.tick);
  return ticks;
}

}  // namespace wingbeat::pilot
