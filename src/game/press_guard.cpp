#include "game/press_guard.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "ui/focus.hpp"

namespace wingbeat::game {
namespace {

using ui::Key;

bool same_place(std::optional<Point> a, std::optional<Point> b) {
  constexpr int slip = 16;
  return a && b && std::max(std::abs(a->x - b->x), std::abs(a->y - b->y)) <= slip;
}

bool repeats(const ui::Press& first, const ui::Press& second) {
  if (first.at || second.at) return same_place(first.at, second.at);
  // Whoever presses Esc or an arrow is finding their way, however quickly.
  return first.key == second.key && (first.key == Key::space || first.key == Key::confirm);
}

}  // namespace

void PressGuard::follow(ui::Microseconds now, bool flying) {
  now_ = now;
  if (std::exchange(flying_, flying)) flapping_until_ = now + let_go_time;
}

void PressGuard::screen_changed(bool to_be_read) {
  main_waits_until_ = to_be_read ? now_ + longest_wait : 0;
  if (last_tap_) last_tap_->screen_changed = true;
}

PressGuard::Waiting PressGuard::waiting() const {
  const bool flapping = !flying_ && now_ < flapping_until_;
  return {.side_buttons = flapping, .main_action = flapping && now_ < main_waits_until_};
}

bool PressGuard::could_be_flap(const ui::Press& press, const ui::Widget* control) const {
  // A thumb may land on a button by chance, but a mouse that has moved there was aimed.
  if (press.at)
    return control == nullptr || press.device == ui::Device::touch || same_place(press.at, last_place_);
  constexpr std::array never_flap{Key::escape, Key::pause, Key::restart, Key::next, Key::previous, Key::down};
  return control == nullptr && std::ranges::find(never_flap, press.key) == never_flap.end();
}

bool PressGuard::is_second_half(const ui::Press& press, const ui::Widget* control,
                                std::span<const ui::Widget> widgets) const {
  if (flying_ || !last_tap_ || now_ - last_tap_->press.time >= double_tap_time) return false;
  const Tap& first = *last_tap_;
  // A button may also give way to another on one screen, as "Fix it" does to "Try".
  const bool gone =
      first.screen_changed || (first.control != 0 && ui::find_control(widgets, first.control) == nullptr);
  // Whoever presses "Play again" and then flaps is only quick.
  return repeats(first.press, press) && gone && (control != nullptr || first.on_side_button);
}

bool PressGuard::accepts(const ui::Press& press, const ui::Widget* control,
                         std::span<const ui::Widget> widgets) {
  const bool on_side_button = control != nullptr && !control->is_main_button();
  const bool leftover = waiting().side_buttons && could_be_flap(press, control);
  const bool refused = leftover && (on_side_button || waiting().main_action);
  // Once a key has got through it is only a key again, but a finger can still land on a button.
  if (refused || (leftover && press.at)) flapping_until_ = now_ + let_go_time;
  last_place_ = press.at;
  if (refused || is_second_half(press, control, widgets)) return false;
  last_tap_ = Tap{press, control ? control->id : 0, on_side_button};
  last_tap_->press.time = now_;
  return true;
}

}  // namespace wingbeat::game
