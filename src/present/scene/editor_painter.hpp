#pragma once

#include <optional>
#include <vector>

#include "assets/picture.hpp"
#include "present/frame.hpp"

namespace wingbeat::present {

/// What the editor adds to the scene, in world pixels.
struct EditorMarks {
  std::vector<Rect> usable_air;  ///< One for each column in view.
  std::vector<Rect> swings;      ///< Where the edges of swinging gaps travel.
  Rect selection{};
  std::vector<Point> grips;  ///< The middles of the edges that can be dragged.
  std::optional<Rect> fault;
  std::optional<Point> cursor;
  bool cursor_holds = false;
};

/// Paints `frame.editor` over the scene.
void paint_editor_marks(assets::Picture& canvas, const Frame& frame);

}  // namespace wingbeat::present
