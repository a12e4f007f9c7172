#pragma once

#include <optional>

#include "ui/input.hpp"

namespace wingbeat::game {

/// Keeps a new screen from taking presses that were meant for the one before.
class PressGuard {
 public:
  /// Presses closer together than this are one burst.
  static constexpr ui::Microseconds burst_gap = 350 * ui::millisecond;
  /// The slowest double click that systems allow by default.
  static constexpr ui::Microseconds double_click_time = 500 * ui::millisecond;

  /// A screen that came up in mid-flight has a `input_delay`. It takes nothing until that has passed and the
  /// burst has ended. Any other only ignores repeats of the press that brought it.
  void screen_changed(ui::Microseconds now, ui::Microseconds input_delay);
  /// Call it for every press. A `harmless` one may pass as a repeat.
  bool accepts(const ui::Press& press, bool harmless);
  bool holds_all(ui::Microseconds now) const { return now < held_until_; }

 private:
  std::optional<ui::Press> last_;
  ui::Microseconds held_until_ = 0;
  bool only_repeats_so_far_ = false;
};

}  // namespace wingbeat::game
