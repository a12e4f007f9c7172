#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "present/frame.hpp"
#include "present/palette.hpp"
#include "present/scene_painter.hpp"
#include "present/widget_painter.hpp"

namespace wingbeat::present {

/// Turns frames into pixels. It allocates only when the size changes.
class Painter {
 public:
  /// `frame.size` pixels, row by row, valid until the next call.
  std::span<const Pixel> paint(const Frame& frame);

 private:
  void repaint_widgets(const Frame& frame, ui::Action hovered);
  void lay_widgets_over_scene(const Frame& frame, const Motion& motion);

  ScenePainter scene_painter_;
  WidgetArt art_;
  assets::Picture canvas_;
  std::vector<Pixel> pixels_;

  // Widgets change far less often than the scene, so they are kept on two transparent sheets.
  assets::Picture bar_;
  assets::Picture column_;  ///< The middle of the picture, where all else lies.
  bool column_used_ = false;
  std::optional<std::uint32_t> revision_;
  ui::Action hovered_ = ui::Action::none;
};

}  // namespace wingbeat::present
