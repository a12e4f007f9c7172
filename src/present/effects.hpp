#pragma once

#include "assets/picture.hpp"
#include "present/scene.hpp"

/// Particles keep no state: each is a function of an age in the scene.
namespace wingbeat::present {

/// Paints what lies behind the bird: the puff of a flap, and confetti for overtaking the ghost.
void paint_puff_and_confetti(assets::Picture& frame, const Scene& scene);

/// Paints the coach's path as a dotted line, with an arrow at each flap and a cross at one
/// to leave out.
void paint_advice(assets::Picture& frame, const Scene& scene);

/// Paints flying feathers, and a spark centred on each pixel that a bird hit.
void paint_crash(assets::Picture& frame, const Scene& scene);

}  // namespace wingbeat::present
