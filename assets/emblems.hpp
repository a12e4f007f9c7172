#pragma once

#include "assets/picture.hpp"

namespace wingbeat::assets {

Picture draw_logo();
/// Rank 0 is the empty place for a medal; 1 to 4 are bronze, silver, gold and platinum.
Picture draw_medal(int rank);

}  // namespace wingbeat::assets
