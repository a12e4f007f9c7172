#pragma once

#include <cstdint>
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
  /// The most that a press waits which cannot have been meant as a flap.
  static constexpr ui::Microseconds short_wait = 400 * ui::millisecond;
  /// The most that any press waits. With the half second of a crash, that makes two seconds.
  static constexpr ui::Microseconds longest_wait = 1500 * ui::millisecond;

  /// What a press would do.
  enum class Effect : std::uint8_t {
    flight,   ///< It acts on a flight, or starts one. Repeating it does no harm.
    control,  ///< It uses a button or another control.
    other,
  };

  /// A screen that came up in mid-flight has an `input_delay`. It takes no flap until that has passed and the
  /// burst has ended. Any other screen only ignores repeats of the press that brought it.
  void screen_changed(ui::Microseconds now, ui::Microseconds input_delay);
  /// Call it for every press, and drop those that it refuses. With `control_replaced`, the press is on a
  /// control and the last press's control is gone, so the second half of a double click is refused.
  bool accepts(const ui::Press& press, Effect effect, bool control_replaced);
  /// Whether a flap would be dropped now.
  bool holds_flaps(ui::Microseconds now) const { return now < flaps_held_until_; }

 private:
  bool could_be_flap(const ui::Press& press, Effect effect) const;
  void hold_flaps_until(ui::Microseconds time);

  std::optional<ui::Press> last_;
  std::optional<ui::Press> last_in_flight_;
  ui::Microseconds changed_at_ = 0;
  ui::Microseconds all_held_until_ = 0;
  ui::Microseconds flaps_held_until_ = 0;
  bool only_repeats_so_far_ = false;
};

}  // namespace wingbeat::game
