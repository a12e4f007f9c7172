#pragma once

#include "assets/picture.hpp"
#include "base/random.hpp"

/// The pieces of the town behind the course, in the near layer's inks. Each fills the size it is given.
namespace wingbeat::assets {

/// Every house has a chimney whose mouth is this far from the picture's top right corner.
inline constexpr Point chimney_mouth{-11, 0};

Picture draw_house(Random& random, Size size);
Picture draw_tower(Random& random, Size size);
Picture draw_tree(Random& random, Size size);

}  // namespace wingbeat::assets
