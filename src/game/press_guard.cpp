#include "game/press_guard.hpp"

#include <algorithm>
#include <cstdlib>

namespace wingbeat::game {
namespace {

bool repeats(const ui::Press& last, const ui::Press& press) {
  constexpr int same_place = 16;
  const ui::Microseconds gap = press.time - last.time;
  if (last.at && press.at) {
    const int distance = std::max(std::abs(press.at->x - last.at->x), std::abs(press.at->y - last.at->y));
    if (distance <= same_place) return gap < PressGuard::double_click_time;
    // A mouse has to be moved and aimed, but a second thumb can land anywhere.
    return press.device == ui::Device::touch && gap < PressGuard::burst_gap;
  }
  // Whoever presses Esc or an arrow is finding their way, however quickly.
  const bool flaps = press.key == ui::Key::confirm || press.key == ui::Key::other;
  return flaps && gap < PressGuard::burst_gap;
}

}  // namespace

void PressGuard::screen_changed(ui::Microseconds now, ui::Microseconds input_delay) {
  only_repeats_so_far_ = input_delay == 0;
  held_until_ = input_delay == 0 ? 0 : std::max(now + input_delay, last_ ? last_->time + burst_gap : 0);
}

bool PressGuard::accepts(const ui::Press& press, bool harmless) {
  only_repeats_so_far_ = only_repeats_so_far_ && last_ && repeats(*last_, press);
  last_ = press;
  if (holds_all(press.time)) {
    held_until_ = std::max(held_until_, press.time + burst_gap);
    return false;
  }
  return harmless || !only_repeats_so_far_;
}

}  // namespace wingbeat::game
