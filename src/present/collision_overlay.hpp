#pragma once

#include "app/scene.hpp"
#include "assets/picture.hpp"

namespace wingbeat::present {

/// Draws the boxes that pick the candidates, the edges of the masks that decide, and the bird's last move.
void paint_collisions(assets::Picture& frame, const app::Scene& scene);

}  // namespace wingbeat::present
