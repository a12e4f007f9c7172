#pragma once

#include <cstdint>
#include <span>

#include "present/scene.hpp"
#include "ui/widget.hpp"

namespace wingbeat::present {

/// What changes on the widgets from frame to frame, in 256ths.
struct Motion {
  int entrance = fraction_one;  ///< How far the panel has come in.
  int logo_entrance = fraction_one;
  int score_pop = 0;  ///< From `fraction_one` at a point, fading to 0.
  int progress = 0;   ///< Through the replay being watched.
};

/// All that the painter sees. It points into whatever made it, and holds until that is next used.
struct Frame {
  Size size;
  Size scene_size;  ///< Where it is larger than `size`, the scene is shrunk.
  Scene scene;
  std::span<const ui::Widget> widgets;
  int lift = 0;                ///< Rows by which the scene moves up under the bar as the panel comes in.
  bool dims_scene = true;      ///< Behind a panel.
  std::uint32_t revision = 0;  ///< Changes whenever the widgets, the focus or `takes_presses` do.
  ui::ControlId focused = 0;
  ui::ControlId hovered = 0;
  bool takes_presses = true;  ///< The main button lights up once it does.
  Motion motion;
};

}  // namespace wingbeat::present
