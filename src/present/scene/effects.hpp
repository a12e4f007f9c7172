#pragma once

#include "assets/picture.hpp"
#include "present/scene/scene.hpp"

/// Particles keep no state: each is a function of an age in the scene.
namespace wingbeat::present {

/// Paints what lies behind the bird: the puff of a flap, glitter for a dragonfly, and confetti for overtaking
/// the ghost or finishing.
void paint_puff_and_confetti(assets::Picture& frame, const Scene& scene);

inline constexpr int resting_mark_reach = 3;
/// Paints the four-pointed star that marks a hit.
void paint_hit_mark(assets::Picture& frame, Point at, int reach);

/// Paints flying feathers, and a spark centred on each pixel that a bird hit.
void paint_crash(assets::Picture& frame, const Scene& scene);

}  // namespace wingbeat::present
