#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "present/scene/scene.hpp"
#include "ui/viewport.hpp"
#include "ui/widget.hpp"

namespace wingbeat::present {

/// What changes on the widgets from frame to frame, in 256ths.
struct Motion {
  int entrance = fraction_one;  ///< How far the panel has come in.
  int logo_entrance = fraction_one;
  int score_pop = 0;  ///< From `fraction_one` at a point, fading to 0.
  int progress = 0;   ///< Through the replay being watched.
};

/// A flight to copy, in world pixels. It is painted over the scene at the widgets' size.
struct Guide {
  std::span<const Point> path;  ///< The bird's centre, tick by tick. Empty where there is nothing to show.
  std::span<const Point> flaps;
  std::optional<Point> skipped;  ///< A flap to leave out.
};

struct EditorMarks;

/// All that the painter sees. It points into whatever made it, and holds until that is next used.
struct Frame {
  Size size;             ///< Of the UI.
  int widget_scale = 1;  ///< The framebuffer is this many times as large.
  ui::Framing framing;
  Scene scene;
  Guide guide;
  const EditorMarks* editor = nullptr;
  std::span<const ui::Widget> widgets;
  bool dims_scene = true;      ///< Behind a panel.
  std::uint32_t revision = 0;  ///< Changes whenever the widgets or the focus do.
  ui::ControlId focused = 0;
  ui::ControlId hovered = 0;
  Motion motion;

  Size framebuffer_size() const { return {size.width * widget_scale, size.height * widget_scale}; }
  Point to_ui(Point in_world) const { return framing.to_ui(in_world, scene.camera, size); }
};

}  // namespace wingbeat::present
