#pragma once

#include "assets/picture.hpp"
#include "base/random.hpp"

/// What stands, floats and flies on the journey's map. The last row of each is its foot.
namespace wingbeat::assets::map_props {

Picture oak(Random& random);
Picture pine(Random& random);
Picture cottage(Random& random);
Picture town_house(Random& random);
Picture steeple(Random& random);
Picture windmill(Random& random);
Picture cornfield(Random& random);
Picture sheep(Random& random);
Picture pipes(Random& random);
Picture smokestack(Random& random);
Picture crane(Random& random);
Picture cargo(Random& random);
Picture lighthouse(Random& random);
Picture dinghy(Random& random);
Picture balloon(Random& random);

}  // namespace wingbeat::assets::map_props
