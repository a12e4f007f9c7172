#pragma once

#include <algorithm>
#include <utility>

#include "base/fraction.hpp"
#include "sim/rules.hpp"
#include "ui/input.hpp"

namespace wingbeat::game {

/// Turns the shell's time into ticks, exactly, however the time is sliced into frames.
class Clock {
 public:
  ui::Microseconds now() const { return now_; }

  /// Moves the clock to `time`, and returns how much has passed. Time never runs backwards.
  ui::Microseconds elapse(ui::Microseconds time) {
    const ui::Microseconds before = std::exchange(now_, std::max(now_, time));
    return std::exchange(resting_, false) ? 0 : now_ - before;
  }

  /// The time until the next `elapse` does not count, as the shell may sleep.
  void rest() { resting_ = true; }

  /// Makes ticks due for a span of time at `percent` of full speed.
  void run(ui::Microseconds span, int percent) { due_ += span * percent * sim::ticks_per_second; }
  /// Takes a tick if one is due, and tells whether it did.
  bool take_tick() { return due_ >= tick && take_tick_early(); }

  /// Takes the next tick before it is due, unless the last one was and is still not due.
  bool take_tick_early() {
    if (due_ < 0) return false;
    due_ -= tick;
    return true;
  }

  /// Starts counting anew, with exactly one tick due.
  void make_tick_due() { due_ = tick; }
  /// How far the next tick has come, in 256ths.
  int fraction() const {
    return static_cast<int>(std::clamp<std::int64_t>(due_ * fraction_one / tick, 0, fraction_one));
  }

 private:
  static constexpr std::int64_t tick = std::int64_t{100} * 1000 * ui::millisecond;

  ui::Microseconds now_ = 0;
  bool resting_ = true;
  std::int64_t due_ = 0;
};

}  // namespace wingbeat::game
