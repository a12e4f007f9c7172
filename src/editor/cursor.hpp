#pragma once

#include <optional>

#include "editor/draft.hpp"

namespace wingbeat::editor {

/// Where keys and gamepads point: at the draft's selection, or at a free place between obstacles. It jumps
/// from one to the next, as keys do not repeat.
struct Cursor {
  std::optional<Point> free_place;
  bool holding = false;  ///< The selection has been picked up, and the arrows move it.

  Point place(const Draft& draft) const { return free_place.value_or(draft.handle_of(draft.selection())); }
  /// Goes to the next thing or free place to the right, or with -1 to the left.
  void step_sideways(Draft& draft, int direction);
  /// Goes down, or with -1 up: through a gap's edges and its middle, or through the free air.
  void step_vertically(Draft& draft, int direction);
  bool can_step_down(const Draft& draft) const;
};

}  // namespace wingbeat::editor
