#pragma once

#include <cstdint>
#include <vector>

#include "base/fraction.hpp"
#include "ui/input.hpp"

namespace wingbeat::game {

/// What a touch has turned out to mean. Places are in UI pixels.
struct Gesture {
  enum class Kind : std::uint8_t { none, tap, drag, pinch, end };

  Kind kind = Kind::none;
  Point from{};  ///< Where it began. For a pinch, this and `at` are between the fingers.
  Point at{};
  int spread = fraction_one;  ///< How far apart a pinch's fingers are, in 256ths of what they were.
};

/// Tells taps, drags and pinches apart, one at a time. Two fingers that land together pinch. Otherwise the
/// first finger to move drags, and any other is taken to be resting until it lifts.
class Gestures {
 public:
  /// UI pixels that a finger may slip in a tap.
  static constexpr int slip = 5;

  /// A drag that has only just begun may turn into a pinch without an `end`.
  Gesture follow(const ui::Touch& touch, ui::Microseconds now);
  bool any_down() const { return !fingers_.empty(); }
  /// Whether a gesture is under way that no further finger can change.
  bool settled(ui::Microseconds now) const;

 private:
  enum class Role : std::uint8_t { undecided, drags, pinches, rests };
  struct Finger {
    ui::PointerId id;
    ui::Microseconds since;
    Point from;
    Point at;
    Role role = Role::undecided;
  };

  static bool may_pinch(const Finger& finger, ui::Microseconds now);
  void put_down(Finger finger);
  Gesture move(Finger& finger);
  /// All fingers that have no other role rest from now on.
  void settle();

  std::vector<Finger> fingers_;
};

}  // namespace wingbeat::game
