#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include "sim/collision.hpp"

// The cautious picture of the game that the proof and the autopilot share: the bird is its whole box, every
// obstacle is a pair, and some pixels of air must stay between them.
namespace wingbeat::pilot {

/// 125 ms between flaps, which a person can keep up.
inline constexpr int min_flap_interval = sim::ticks_per_second / 8;

/// Pixels kept free all round the bird's box.
inline constexpr int air = 3;
/// Pixels from the bird's centre to the edge of that margin.
inline constexpr int reach = assets::bird_size / 2 + air;

/// Heights of the bird's centre in units, both ends included.
struct Span {
  int low;
  int high;

  constexpr bool empty() const { return low > high; }
  constexpr bool contains(int height) const { return height >= low && height <= high; }
  bool operator==(const Span&) const = default;
};

constexpr Span intersection(Span a, Span b) { return {std::max(a.low, b.low), std::min(a.high, b.high)}; }
constexpr Span hull(Span a, Span b) { return {std::min(a.low, b.low), std::max(a.high, b.high)}; }
constexpr Span shifted(Span span, int by) { return {span.low + by, span.high + by}; }
/// The empty span that `hull` ignores. It can be shifted without overflow.
inline constexpr Span nowhere{std::numeric_limits<int>::max() / 2, std::numeric_limits<int>::min() / 2};

/// The heights at which the bird keeps its margin in an opening from pixel row `top` to just above row
/// `bottom`.
constexpr Span clear_heights_between(int top, int bottom) {
  return {(top + reach) * sim::units_per_pixel, (bottom - reach + 1) * sim::units_per_pixel - 1};
}

/// The heights at which the bird keeps its margin in the obstacle's gap both before and after tick number
/// `tick`.
inline Span clear_heights_in(const sim::Obstacle& obstacle, std::int32_t tick) {
  const sim::Obstacle before = obstacle.at(tick);
  const sim::Obstacle after = obstacle.at(tick + 1);
  return clear_heights_between(std::max(before.gap_top, after.gap_top),
                               std::min(before.gap_bottom, after.gap_bottom));
}

/// Whether a move from pixel column `from` to `to` brings the box closer than `air` to the columns of an
/// obstacle whose left edge is `left`.
constexpr bool comes_near(int from, int to, int left) {
  return to + reach > left && from - reach < left + assets::obstacle_width;
}

}  // namespace wingbeat::pilot
