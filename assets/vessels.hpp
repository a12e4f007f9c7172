#pragma once

#include "assets/picture.hpp"
#include "base/random.hpp"

/// What floats in the harbour behind the course, in the near layer's inks. The last row lies on the water.
namespace wingbeat::assets {

Picture draw_freighter(Random& random);
Picture draw_tug(Random& random);
Picture draw_yacht(Random& random);
Picture draw_buoy(Random& random);

/// Stacks of containers, standing on the lower edge of `hold`.
void stack_cargo(Picture& picture, Random& random, Rect hold);

}  // namespace wingbeat::assets
