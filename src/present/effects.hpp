#pragma once

#include "assets/picture.hpp"
#include "present/scene.hpp"

/// Particles keep no state: each is a function of an age in the scene.
namespace wingbeat::present {

/// Behind the bird: the puff of a flap, and confetti for overtaking the ghost.
void paint_wake(assets::Picture& frame, const Scene& scene);

/// In front of it: the coach's path as a dotted line, with an arrow at each flap and a cross at one
/// to leave out.
void paint_advice(assets::Picture& frame, const Scene& scene);

/// In front of all: feathers, and a spark centred on each pixel that a bird hit.
void paint_crash(assets::Picture& frame, const Scene& scene);

}  // namespace wingbeat::present
