#pragma once

#include "assets/picture.hpp"
#include "base/random.hpp"

namespace wingbeat::assets {

/// Paints two containers that hang from a crane's cables, or that stand on a lift. It leaves room for an
/// outline, and `random` changes nothing of the shape.
void paint_containers(Picture& half, bool upper, Random& random);

}  // namespace wingbeat::assets
