#pragma once

#include "assets/picture.hpp"
#include "present/scene/scene.hpp"

namespace wingbeat::present {

/// Draws the boxes that pick the candidates, the edges of the masks that decide, and the bird's last move.
void paint_collisions(assets::Picture& frame, const Scene& scene);

}  // namespace wingbeat::present
