#pragma once

#include <array>

#include <graze/mask.hpp>

#include "assets/atlas.hpp"

namespace wingbeat::sim {

/// The ground and the ceiling collide as a solid slab laid where the bird is.
inline constexpr Size slab_size{1024, assets::bird_size};

/// The atlas's silhouettes: what is drawn is what collides.
struct Masks {
  std::array<graze::Mask, assets::pose_count> birds;
  std::array<graze::Mask, assets::obstacle_style_count> uppers;
  std::array<graze::Mask, assets::obstacle_style_count> lowers;
  graze::Mask slab;
  graze::Mask dragonfly;
};

const Masks& masks();

}  // namespace wingbeat::sim
