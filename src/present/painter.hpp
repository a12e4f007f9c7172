#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "present/colour/palette.hpp"
#include "present/frame.hpp"
#include "present/resampler.hpp"
#include "present/scene/map_painter.hpp"
#include "present/scene/scene_painter.hpp"

namespace wingbeat::present {

/// Turns one game's frames into pixels. It allocates only when a size changes or art is first needed.
class Painter {
 public:
  /// Paints a frame. Returns `frame.framebuffer_size()` pixels, row by row, valid until the next call.
  std::span<const Pixel> paint(const Frame& frame);

 private:
  void resize(const Frame& frame);
  void paint_scene(const Frame& frame);
  void repaint_widgets(const Frame& frame);
  void overlay_widgets(assets::Picture& picture, const Frame& frame);

  ScenePainter scene_painter_;
  MapPainter map_painter_;
  assets::Picture canvas_;       ///< Of the scene's size.
  assets::Picture tall_canvas_;  ///< With the rows that a lift brings into view.
  PixelCache canvas_pixels_;

  /// Widgets change far less often than the scene, so they are kept on a transparent picture of their own.
  assets::Picture widgets_;
  std::optional<std::uint32_t> revision_;
  ui::ControlId hovered_ = 0;

  // Only where the widgets are at another scale than the scene.
  Size framebuffer_size_;
  std::vector<Pixel> pixels_;
  Resampler shrinker_;
  assets::Picture overlay_;
};

}  // namespace wingbeat::present
