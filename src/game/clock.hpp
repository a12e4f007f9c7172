#pragma once

#include <algorithm>
#include <optional>

#include "present/scene.hpp"
#include "ui/input.hpp"

namespace wingbeat::game {

using ui::Microseconds;
using ui::millisecond;

/// Turns the shell's time into ticks, exactly, however the time is sliced into frames.
class Clock {
 public:
  /// The time since the last call. Time never runs backwards.
  Microseconds elapse(Microseconds time) {
    const Microseconds before = now_.value_or(time);
    now_ = std::max(before, time);
    return *now_ - before;
  }

  /// The time until the next `elapse` does not count, as the shell may sleep.
  void rest() { now_.reset(); }

  /// Makes ticks due for a span of time at `percent` of full speed.
  void run(Microseconds span, int percent) { due_ += span * percent * sim::ticks_per_second; }
  bool take_tick() { return due_ >= tick && take_tick_early(); }

  /// Takes the next tick before it is due, unless the last one was and is still not due.
  bool take_tick_early() {
    if (due_ < 0) return false;
    due_ -= tick;
    return true;
  }

  void start_tick_now() { due_ = 0; }
  /// How far the next tick has come, in 256ths.
  int fraction() const {
    return static_cast<int>(std::clamp<std::int64_t>(due_ * fraction_one / tick, 0, fraction_one));
  }

 private:
  static constexpr std::int64_t tick = std::int64_t{100} * 1000 * millisecond;

  std::optional<Microseconds> now_;
  std::int64_t due_ = 0;
};

}  // namespace wingbeat::game
