#pragma once

#include <cstdint>
#include <vector>

#include "pilot/clearance.hpp"
#include "sim/made_course.hpp"
#include "sim/rules.hpp"

namespace wingbeat::pilot {

/// A proof counts a dragonfly as caught only if the bird's centre passes its centre at most this many pixels
/// above or below. That close, they touch in every pose.
inline constexpr int catch_distance = 14;

/// A made course as its proof sees it. No flap changes the forward speed, so a tick tells the column and the
/// air, and all that the course asks of a bird is to be within a span of heights at each tick.
///
/// Its heights and speeds count in grains: a bird is always a whole number of them from the ceiling.
class Corridor {
 public:
  /// The corridor up to pixel column `end_x`.
  Corridor(const sim::Rules& rules, const sim::MadeCourse& course, int end_x);

  /// The tick before which the bird is at the corridor's end.
  std::int32_t end() const { return static_cast<std::int32_t>(ticks_.size()) - 1; }
  /// The first tick before which the bird's centre has reached pixel column `x`, or else `end`.
  std::int32_t tick_at(int x) const;
  /// Where the bird must be before a tick.
  Span room(std::int32_t tick) const { return ticks_[tick].room; }
  /// Whether gravity turns over in a tick. A bird that does not flap then starts from rest.
  bool turns(std::int32_t tick) const {
    return tick > 0 && ticks_[tick].air.down != ticks_[tick - 1].air.down;
  }
  /// The wait between flaps that keeps the bird level in a tick's air.
  int level_wait(std::int32_t tick) const;

  int start_height() const { return sim::start_height * sim::units_per_pixel / grain_; }
  int to_grains(int units) const { return units / grain_; }
  Span to_units(Span grains) const { return {grains.low * grain_, (grains.high + 1) * grain_ - 1}; }

  /// A bird's flight from a flap, or from rest where gravity turns over. Its shape is the same at any height.
  class Arc {
   public:
    Arc(const Corridor& corridor, std::int32_t start, bool flap)
        : tick(start), corridor_(&corridor), flap_(flap) {}

    /// Flies one tick, which must not be the corridor's end.
    void fly() {
      const sim::Air& here = corridor_->ticks_[tick++].air;
      speed_ = sim::next_fall_speed(corridor_->rules_, air_, here, speed_, flap_ && wait == 0);
      air_ = here;
      drop += speed_ + here.wind;
      ++wait;
    }

    std::int32_t tick;  ///< The next one.
    int wait = 0;       ///< How many it has flown.
    int drop = 0;       ///< How far it is below its start.

   private:
    const Corridor* corridor_;
    bool flap_;
    sim::Air air_;
    int speed_ = 0;
  };

  /// A moment at which a bird may begin its next arc.
  struct Landing {
    std::int32_t tick;
    int drop;
    Span alive;    ///< The starting heights from which it has stayed in the corridor so far.
    bool at_turn;  ///< Whether the next arc may also begin from rest.
  };

  /// Follows an arc from the heights `alive` and calls `visit(landing)` for as long as that returns true.
  /// The arc ends at the first turn at which the bird may flap, as from there on all arcs are alike. So none
  /// is longer than `longest_arc`. Returns how many ticks it flew.
  int for_each_landing(std::int32_t tick, bool flap, Span alive, auto visit) const {
    const int least_wait = flap ? min_flap_interval : 1;
    Arc arc(*this, tick, flap);
    while (arc.tick < end()) {
      arc.fly();
      alive = intersection(alive, shifted(room(arc.tick), -arc.drop));
      if (alive.empty()) break;
      if (arc.wait < least_wait && arc.tick < end()) continue;
      const bool at_turn = turns(arc.tick);
      if (!visit(Landing{arc.tick, arc.drop, alive, at_turn}) || at_turn) break;
    }
    return arc.wait;
  }

  static constexpr int longest_arc = 400;

 private:
  struct Tick {
    Span room;
    int column;    ///< Of the bird's centre, before the tick.
    sim::Air air;  ///< With its wind in grains.
  };

  void narrow(std::int32_t tick, Span units);

  int grain_;         ///< In units.
  sim::Rules rules_;  ///< With its vertical speeds in grains.
  std::vector<Tick> ticks_;
};

}  // namespace wingbeat::pilot
