#include "ui/widget.hpp"

#include <algorithm>

namespace wingbeat::ui {

Rect Widget::stepper() const {
  const Rect box = painted();
  const int width = role == Role::choice ? 126 : box.width;
  return {box.left + box.width - width, box.top, width, box.height};
}

Rect Widget::track() const {
  constexpr int knob_room = 10;
  return {rect.left + knob_room, rect.top + rect.height / 2, rect.width - 2 * knob_room, 1};
}

Command Widget::command_at(int x) const {
  Command meant = command;
  if (role == Role::timeline) {
    meant.value = std::clamp(x - track().left, 0, track().width) * timeline_end / track().width;
  } else if (is_choice()) {
    const Rect box = stepper();
    if (x >= box.left - 8 && x < box.left + box.width / 3) meant.value = -1;
  }
  return meant;
}

std::string Widget::spoken() const {
  if (!note.empty()) return label + ". " + note + (value.empty() ? "" : ". " + value);
  if (is_toggle() || value.empty()) return label;
  return label.empty() ? value : label + " " + value;
}

}  // namespace wingbeat::ui
