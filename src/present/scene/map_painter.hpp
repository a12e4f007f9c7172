#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "assets/map_land.hpp"
#include "present/frame.hpp"

namespace wingbeat::present {

/// Paints the journey's map under its stops, at the widgets' size. It keeps the land until the stops move.
class MapPainter {
 public:
  /// Does nothing unless the frame's scene has a `map_chapter`.
  void paint(assets::Picture& picture, const Frame& frame);

 private:
  std::optional<std::uint32_t> revision_;  ///< Of the widgets from which the plan was made.
  assets::MapPlan plan_;
  assets::Picture land_;
  std::vector<Point> road_;
};

/// If the widget is the stop to fly next, paints the bird that hovers beside it.
void paint_waiting_bird(assets::Picture& picture, const ui::Widget& widget, const Scene& scene);

}  // namespace wingbeat::present
