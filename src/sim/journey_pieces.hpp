#pragma once

#include <span>
#include <string_view>

#include "base/translatable.hpp"
#include "sim/thing.hpp"

namespace wingbeat::sim {

/// A thing of a journey course, placed relative to the obstacle before it, so that a course is easy to
/// change. Lengths are pixels, and heights count from the ceiling.
struct JourneyPiece {
  /// Its `x` counts from the middle of the obstacle before, or from the start. For an obstacle it gives the
  /// middle, and `lowest_at` counts from the bird's passing.
  Thing thing;
  int height = 0;  ///< Of a gap's middle.
  int wider = 0;   ///< How much wider the gap is than the course's `gap`.
};

struct JourneyCourse {
  std::string_view key;   ///< Saves keep stars under it, so it never changes.
  std::string_view name;  ///< In English.
  int gap;                ///< The usual height of its gaps, by which its difficulty is tuned.
  std::span<const JourneyPiece> pieces;
  Mode mode = 0;  ///< Only in Wild Skies. The other chapters each have the mode with their number.
};

/// The courses of each chapter, in the order in which they are flown.
std::span<const JourneyCourse> classic_journey();
std::span<const JourneyCourse> chimneys_journey();
std::span<const JourneyCourse> cranes_journey();
std::span<const JourneyCourse> wild_skies_journey();

/// The words in which the courses are written.
namespace journey_pieces {

/// The step of an obstacle that touches the one before.
inline constexpr int joined = assets::obstacle_width;
/// Phases: what a swinging gap does as the bird passes.
inline constexpr int lowest = 0, sinking = 90, highest = 180, rising = 270;

constexpr JourneyPiece gate(int step, int height, int wider = 0, Layout layout = Layout::pair) {
  return {{.x = step, .variant = static_cast<int>(layout)}, height, wider};
}
/// A gate without its lower half.
constexpr JourneyPiece roof(int step, int height, int wider = 0) {
  return gate(step, height, wider, Layout::top);
}
/// A gate without its upper half.
constexpr JourneyPiece wall(int step, int height, int wider = 0) {
  return gate(step, height, wider, Layout::bottom);
}
constexpr JourneyPiece dragonfly(int step, int height) { return {Thing::dragonfly({step, height})}; }
/// `step` leads to the zone's left edge.
constexpr JourneyPiece zone(ZoneKind kind, int step, int width) {
  return {Thing::of(Zone{kind, step, width})};
}
constexpr JourneyPiece swung(JourneyPiece piece, int swing, int phase) {
  piece.thing.swing = swing;
  piece.thing.lowest_at = phase;
  return piece;
}

}  // namespace journey_pieces

}  // namespace wingbeat::sim
