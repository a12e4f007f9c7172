#pragma once

#include "assets/atlas.hpp"

namespace wingbeat::assets {

/// The kingfisher, outlined. `tilt` is in degrees, a multiple of `tilt_step`.
Picture draw_bird(Wings wings, int tilt);

}  // namespace wingbeat::assets
