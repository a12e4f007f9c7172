#pragma once

#include <optional>
#include <span>

#include "ui/input.hpp"
#include "ui/widget.hpp"

namespace wingbeat::game {

/// Drops the presses that were meant for what was on the screen before. There are two kinds:
///
/// - **Leftover flaps.** After a flight the player counts as flapping until they have let go. Until then no
///   side button takes a press that could be a flap, and the main action waits too, but not for ever.
/// - **The second half of a double tap,** where the first half has taken away what it pressed.
class PressGuard {
 public:
  /// Longer than the 640 ms between the flaps of level flight.
  static constexpr ui::Microseconds let_go_time = 800 * ui::millisecond;
  /// The most that a screen's main action waits. With the half second of a crash, that makes two seconds.
  static constexpr ui::Microseconds longest_wait = 1500 * ui::millisecond;
  /// The slowest double click that systems allow by default.
  static constexpr ui::Microseconds double_tap_time = 500 * ui::millisecond;

  /// What would refuse a flap.
  struct Waiting {
    bool side_buttons = false;
    bool main_action = false;

    bool operator==(const Waiting&) const = default;
  };

  /// Call it whenever time passes or the screen changes. Nothing is refused while the player is `flying`.
  void follow(ui::Microseconds now, bool flying);
  /// The main action of a screen that is there `to_be_read` waits. That of a start screen does not.
  void screen_changed(bool to_be_read);
  /// Call it for every press, and drop those that it refuses. `control` is the one among `widgets` that the
  /// press would use, or null.
  bool accepts(const ui::Press& press, const ui::Widget* control, std::span<const ui::Widget> widgets);
  Waiting waiting() const;

 private:
  /// A press that was taken.
  struct Tap {
    ui::Press press;
    ui::ControlId control = 0;
    bool on_side_button = false;
    bool screen_changed = false;
  };

  bool could_be_flap(const ui::Press& press, const ui::Widget* control) const;
  bool is_second_half(const ui::Press& press, const ui::Widget* control,
                      std::span<const ui::Widget> widgets) const;

  ui::Microseconds now_ = 0;
  ui::Microseconds flapping_until_ = 0;
  ui::Microseconds main_waits_until_ = 0;
  bool flying_ = false;
  std::optional<Point> last_place_;  ///< Of the last press, taken or not.
  std::optional<Tap> last_tap_;
};

}  // namespace wingbeat::game
