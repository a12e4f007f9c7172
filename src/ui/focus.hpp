#pragma once

#include <span>

#include "ui/widget.hpp"

// Finding controls: by id, by place, and one after the other.
namespace wingbeat::ui {

/// The control with this id, or null.
const Widget* find_control(std::span<const Widget> widgets, ControlId id);
/// The control under a point of the UI, or null.
const Widget* control_at(std::span<const Widget> widgets, Point at);

/// The control after the focused one, or with a `direction` of -1 the one before.
/// The controls form a ring with one place for no focus, where a press does what it does on the open scene.
/// A main button stands for that place.
ControlId next_focus(std::span<const Widget> widgets, ControlId focused, int direction);

}  // namespace wingbeat::ui
