#pragma once

#include "assets/picture.hpp"

// What stands at the end of a made course. Nothing here can be hit, so nothing has a dark outline.
namespace wingbeat::assets {

inline constexpr int perch_width = 120;

/// A branch on a pole, with a pennant. Its top row of wood is `branch_row`.
Picture draw_perch(int height);
inline constexpr int branch_row = 46;

/// A chequered ribbon that hangs from the ceiling to the ground.
Picture draw_finish_line(int height);

}  // namespace wingbeat::assets
