#include "game/press_guard.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace wingbeat::game {
namespace {

using ui::Key;

bool same_place(const ui::Press& a, const ui::Press& b) {
  constexpr int slip = 16;
  return a.at && b.at && std::max(std::abs(a.at->x - b.at->x), std::abs(a.at->y - b.at->y)) <= slip;
}

bool repeats(const ui::Press& last, const ui::Press& press) {
  const ui::Microseconds gap = press.time - last.time;
  if (same_place(last, press)) return gap < PressGuard::double_click_time;
  // A mouse has to be moved and aimed, but a second thumb can land anywhere.
  if (last.at && press.at) return press.device == ui::Device::touch && gap < PressGuard::burst_gap;
  // Whoever presses Esc or an arrow is finding their way, however quickly.
  const bool flaps = press.key == Key::space || press.key == Key::confirm || press.key == Key::other;
  return flaps && gap < PressGuard::burst_gap;
}

}  // namespace

void PressGuard::screen_changed(ui::Microseconds now, ui::Microseconds input_delay) {
  changed_at_ = now;
  only_repeats_so_far_ = input_delay == 0;
  all_held_until_ = input_delay == 0 ? 0 : now + std::min(input_delay, short_wait);
  flaps_held_until_ = 0;
  if (input_delay != 0) hold_flaps_until(std::max(now + input_delay, last_ ? last_->time + burst_gap : 0));
}

void PressGuard::hold_flaps_until(ui::Microseconds time) {
  flaps_held_until_ = std::min(std::max(flaps_held_until_, time), changed_at_ + longest_wait);
}

bool PressGuard::could_be_flap(const ui::Press& press, Effect effect) const {
  constexpr std::array never_flap{Key::escape, Key::pause, Key::restart, Key::next, Key::previous, Key::down};
  if (!press.at)
    return effect != Effect::control && std::ranges::find(never_flap, press.key) == never_flap.end();
  if (effect != Effect::control || !last_in_flight_) return true;
  // A thumb may land on a button by chance. A mouse, or a finger that flew by keys, was aimed at it.
  if (press.device != last_in_flight_->device) return false;
  return press.device == ui::Device::touch || same_place(press, *last_in_flight_);
}

bool PressGuard::accepts(const ui::Press& press, Effect effect, bool control_replaced) {
  const bool is_repeat = last_ && repeats(*last_, press);
  const bool is_double_click = is_repeat && same_place(*last_, press);
  only_repeats_so_far_ = only_repeats_so_far_ && is_repeat && press.time < changed_at_ + longest_wait;
  last_ = press;
  if (effect == Effect::flight && could_be_flap(press, effect)) last_in_flight_ = press;
  if (holds_flaps(press.time) && could_be_flap(press, effect)) {
    hold_flaps_until(press.time + burst_gap);
    return false;
  }
  if (control_replaced && is_double_click) return false;
  return press.time >= all_held_until_ && (effect == Effect::flight || !only_repeats_so_far_);
}

}  // namespace wingbeat::game
