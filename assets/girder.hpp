#pragma once

#include "assets/picture.hpp"

namespace wingbeat::assets {

inline constexpr int girder_height = 32;

/// One panel of the iron lattice whose lower edge is the ceiling. It is dark and faint, as text goes over
/// it.
Picture draw_girder();

}  // namespace wingbeat::assets
