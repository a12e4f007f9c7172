#pragma once

#include "assets/picture.hpp"
#include "base/random.hpp"

namespace wingbeat::assets {

/// A cumulus with wisps along its base.
Picture draw_cloud(Random& random, Size size);

/// A strip of towering clouds, to stand on the horizon.
Picture draw_cloud_bank();

}  // namespace wingbeat::assets
