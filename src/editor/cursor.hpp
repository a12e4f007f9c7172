#pragma once

#include "editor/draft.hpp"

namespace wingbeat::editor {

/// Where keys and gamepads point: at the draft's selected part, or else at a free place. It jumps from one to
/// the next.
struct Cursor {
  Point free_place{usual_first_x / 2, sim::start_height};
  bool holding = false;  ///< The selection has been picked up, and the arrows move it.

  Point place(const Draft& draft) const;
  /// Goes to the next thing or free place to the right, or with -1 to the left.
  void step_sideways(Draft& draft, int direction);
  /// Goes down, or with -1 up: through a thing's handles, or through the free air.
  void step_vertically(Draft& draft, int direction);
  bool can_step_down(const Draft& draft) const;
};

}  // namespace wingbeat::editor
