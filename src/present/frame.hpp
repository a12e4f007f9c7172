#pragma once

#include <cstdint>
#include <span>

#include "present/scene.hpp"
#include "ui/widget.hpp"

namespace wingbeat::present {

/// What changes on the widgets from frame to frame. Fractions are in 256ths.
struct Motion {
  int entrance = fraction_one;  ///< How far the screen's panel or logo has come in.
  int score_pop = 0;            ///< From `fraction_one` at a point, fading to 0.
  int progress = 0;             ///< Through the replay being watched.
  ui::Action hovered = ui::Action::none;
};

/// All that the painter sees. It points into whatever made it, and holds until that changes.
struct Frame {
  Size size;
  Scene scene;
  std::span<const ui::Widget> widgets;
  std::uint32_t revision = 0;  ///< Changes whenever the widgets or the focus do.
  ui::Action focused = ui::Action::none;
  Motion motion;
  bool dims_scene = true;  ///< Behind a panel.
};

}  // namespace wingbeat::present
