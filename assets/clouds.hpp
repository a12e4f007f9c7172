#pragma once

#include "assets/picture.hpp"
#include "assets/random.hpp"

namespace wingbeat::assets {

/// A heap of round puffs on a flat base, lit from the upper left: a cloud, or the crown of a tree.
Picture draw_billows(Random& random, Size size, Ink shaded, Ink plain, Ink lit);

/// A cumulus with wisps along its base.
Picture draw_cloud(Random& random, Size size);

/// A strip of towering clouds, to stand on the horizon.
Picture draw_cloud_bank();

}  // namespace wingbeat::assets
