#include "ui/widget.hpp"

#include <algorithm>

namespace wingbeat::ui {

Rect Widget::stepper() const {
  const Rect box = painted();
  const int width = hides_label ? box.width : 126;
  return {box.left + box.width - width, box.top, width, box.height};
}

Rect Widget::track() const {
  constexpr int knob_room = 10;
  return {rect.left + knob_room, rect.top + rect.height / 2, rect.width - 2 * knob_room, 1};
}

int Widget::value_at(int x) const {
  if (role == Role::slider)
    return std::clamp(x - track().left, 0, track().width) * slider_end / track().width;
  const Rect box = stepper();
  return role == Role::choice && x >= box.left - 8 && x < box.left + box.width / 3 ? -1 : 1;
}

std::string Widget::spoken() const {
  if (!note.empty()) return label + ". " + note + (value.empty() ? "" : ". " + value);
  if (role == Role::toggle || value.empty()) return label;
  return label.empty() ? value : label + " " + value;
}

}  // namespace wingbeat::ui
