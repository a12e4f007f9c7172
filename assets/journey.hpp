#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "assets/atlas.hpp"
#include "base/translatable.hpp"

namespace wingbeat::assets {

/// One obstacle or dragonfly of a journey course. Lengths are pixels, and heights count from the ceiling.
struct JourneyPiece {
  /// The first three have the numbers of `sim::Layout`.
  enum class Kind : std::uint8_t { pair, top, bottom, dragonfly };

  Kind kind;
  int step;       ///< From the middle of the obstacle before, or from the start, to its own middle.
  int height;     ///< Of the dragonfly, or of the gap's middle.
  int wider = 0;  ///< How much wider the gap is than the course's `gap`.
  int swing = 0;
  int phase = 0;  ///< Ticks from the bird's passing until the gap is at its lowest.
};

struct JourneyCourse {
  std::string_view key;   ///< Saves keep stars under it, so it never changes.
  std::string_view name;  ///< In English.
  int gap;                ///< The usual height of its gaps, by which its difficulty is tuned.
  std::span<const JourneyPiece> pieces;
};

/// The courses of each mode, in the order in which they are flown.
std::span<const JourneyCourse> classic_journey();
std::span<const JourneyCourse> chimneys_journey();
std::span<const JourneyCourse> cranes_journey();

/// The words in which the courses are written.
namespace journey_pieces {

using Kind = JourneyPiece::Kind;

/// The step of an obstacle that touches the one before.
inline constexpr int joined = obstacle_width;
/// Phases: what a swinging gap does as the bird passes.
inline constexpr int lowest = 0, sinking = 90, highest = 180, rising = 270;

constexpr JourneyPiece gate(int step, int height, int wider = 0) { return {Kind::pair, step, height, wider}; }
/// A gate without its lower half.
constexpr JourneyPiece roof(int step, int height, int wider = 0) { return {Kind::top, step, height, wider}; }
/// A gate without its upper half.
constexpr JourneyPiece wall(int step, int height, int wider = 0) {
  return {Kind::bottom, step, height, wider};
}
constexpr JourneyPiece dragonfly(int step, int height) { return {Kind::dragonfly, step, height}; }
constexpr JourneyPiece swung(JourneyPiece piece, int swing, int phase) {
  piece.swing = swing;
  piece.phase = phase;
  return piece;
}

}  // namespace journey_pieces

}  // namespace wingbeat::assets
