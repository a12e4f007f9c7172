#pragma once

#include <span>

#include "ui/widget.hpp"

// Finding controls: by name, by place, and one after the other.
namespace wingbeat::ui {

/// Null where there is none.
const Widget* find_control(std::span<const Widget> widgets, ControlId id);
const Widget* control_at(std::span<const Widget> widgets, Point at);

/// The controls form a ring with one place for no focus, where a press does what it does on the open scene.
/// A main button stands for that place.
ControlId next_focus(std::span<const Widget> widgets, ControlId focused, int direction);

}  // namespace wingbeat::ui
