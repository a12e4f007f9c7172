#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "app/app.hpp"
#include "present/palette.hpp"
#include "present/scene_painter.hpp"
#include "present/widget_painter.hpp"

namespace wingbeat::present {

/// Turns one app's state into pixels. It allocates only when the size changes.
class Painter {
 public:
  /// `app.size()` pixels, row by row, valid until the next call.
  std::span<const Pixel> paint(const app::App& app);

 private:
  void repaint_widgets(const app::App& app, app::Action hovered);
  void lay_widgets_over_scene(const app::App& app, const app::Motion& motion);

  ScenePainter scene_painter_;
  WidgetArt art_;
  assets::Picture frame_;
  std::vector<Pixel> pixels_;

  // Widgets change far less often than the scene, so they are kept on two transparent sheets.
  assets::Picture bar_;
  assets::Picture column_;  ///< The middle of the picture, where all else lies.
  bool column_used_ = false;
  std::optional<std::uint32_t> revision_;
  app::Action hovered_ = app::Action::none;
};

}  // namespace wingbeat::present
