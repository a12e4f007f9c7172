#pragma once

#include <optional>
#include <vector>

#include "assets/icons.hpp"
#include "assets/picture.hpp"
#include "present/frame.hpp"

namespace wingbeat::present {

/// What the editor adds to the scene. Zooming out squeezes the world from the sides and keeps its height, and
/// all of these places are in that squeezed world.
struct EditorMarks {
  struct Swing {
    Rect range;  ///< Where an edge of the gap travels.
    int sinks;   ///< As the bird passes: 1 if the gap sinks, -1 if it rises and 0 if it turns.
  };

  int zoom = fraction_one;  ///< World pixels to 256 of the scene's.
  /// While zoomed out the scene shows no obstacles. These are painted instead, from their true places.
  std::vector<sim::Obstacle> obstacles;
  std::vector<Point> dots;       ///< Things that are too small to show.
  std::vector<Rect> usable_air;  ///< One for each column in view.
  std::vector<Swing> swings;
  std::optional<Rect> selection;
  std::optional<Rect> stretch;
  std::vector<Rect> grips;
  std::optional<Rect> fault;
  std::vector<Point> line;  ///< What is being drawn, or an example. A pencil is at its end.
  std::optional<Point> cursor;
  bool cursor_holds = false;
};

/// Paints `frame.editor` over the scene.
void paint_editor_marks(assets::Picture& canvas, const Frame& frame);
/// Marks the world's column `x` on a picture of the whole course in `rect`.
void paint_fault_on_picture(assets::Picture& picture, const Rect& rect, const sim::MadeCourse& course, int x);
/// The picture on the button that adds such a thing.
assets::Icon kind_icon(sim::Kind kind);

}  // namespace wingbeat::present
