#include "ui/focus.hpp"

#include <algorithm>

namespace wingbeat::ui {

const Widget* find_control(std::span<const Widget> widgets, ControlId id) {
  for (const Widget& widget : widgets) {
    if (widget.is_control() && widget.id == id) return &widget;
  }
  return nullptr;
}

const Widget* control_at(std::span<const Widget> widgets, Point at) {
  for (const Widget& widget : widgets) {
    if (widget.is_control() && contains(widget.rect, at)) return &widget;
  }
  return nullptr;
}

ControlId next_focus(std::span<const Widget> widgets, ControlId focused, int direction) {
  const auto count = std::ssize(widgets);
  const auto main = std::ranges::find_if(widgets, &Widget::is_main_button) - widgets.begin();
  const Widget* control = find_control(widgets, focused);
  auto index = control ? control - widgets.data() : main;
  do {
    index = (index + direction + count + 1) % (count + 1);
  } while (index == count ? main != count : !widgets[index].is_control());
  return index == count ? 0 : widgets[index].id;
}

}  // namespace wingbeat::ui
