#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "editor/live_proof.hpp"
#include "editor/stroke.hpp"
#include "present/round/round.hpp"
#include "present/scene/editor_painter.hpp"
#include "ui/viewport.hpp"

namespace wingbeat::game {

/// Where the editor's parts lie in the UI.
struct EditorFrame {
  explicit EditorFrame(const ui::Viewport& viewport);

  Size ui_size;
  int button;  ///< The height of a row of buttons.
  int bar_bottom;
  bool two_rows;  ///< Whether the tray has room for two rows.
  int tray_top;
  /// The scene is shrunk where the field would not fit between the bar and the tray.
  ui::Framing framing;
};

/// Which part of a draft is in view. Zooming out squeezes the world from the sides and keeps its height, so a
/// gap is as easy to hit with many screens in view as with one.
class EditorView {
 public:
  static constexpr int life_size = fraction_one;

  EditorView(const ui::Viewport& viewport, const editor::Draft& draft);

  /// World pixels to 256 of the scene's.
  int zoom() const { return std::max(life_size, span_ / width()); }
  /// The zoom at which about ten gates are in view, and the least that shows the whole course.
  int wide_zoom() const;
  int whole_zoom() const;
  /// The squeezed world's column at the left edge.
  int camera() const;
  /// In pixels of the scene.
  int width() const { return EditorFrame(viewport_).framing.scene_size.width; }
  editor::Stretch shown() const;
  bool shows(editor::Stretch stretch) const;
  Point to_world(Point in_ui) const;
  /// By how many world pixels a finger or the mouse may miss.
  Point reach() const;

  /// Moves the camera as near to `wanted` as it may go.
  void scroll_to(int wanted);
  /// The camera that shows the world's column `x` in a column of the UI.
  int camera_for(int x, int ui_x) const;
  /// Zooms and scrolls, so that the world's column `x` is in a column of the UI.
  void zoom_to(int wanted, int x, int ui_x);
  /// Scrolls, and if need be zooms out, until all of a stretch is in view.
  void reveal(editor::Stretch stretch);

  /// A waiting round on a still, squeezed copy of the draft, with each obstacle where the bird meets it.
  present::Round still_round() const;
  /// The marks for the draft, its selection and what is known of its proof.
  present::EditorMarks marks(const pilot::CourseProof& proof,
                             const std::optional<editor::Fault>& fault) const;
  std::vector<Point> line_of(const editor::Stroke& stroke) const;
  Point squeezed(Point in_world) const { return {squeezed(in_world.x), in_world.y}; }

 private:
  /// Pixels of the scene that are in view before the start, and beside what has been revealed.
  static constexpr int margin = 28;

  int squeezed(int x) const { return x * life_size / zoom(); }
  int unsqueezed(int x) const { return x * zoom() / life_size; }
  void set_zoom(int wanted) { span_ = wanted > life_size ? wanted * width() : 0; }
  int zoom_for(int world_width) const;
  /// Whether things without a size of their own would hide each other.
  bool shows_dots() const { return zoom() > 8 * life_size; }
  Rect box_round(const sim::Thing& thing) const;
  void mark_selection(present::EditorMarks& marks) const;

  const ui::Viewport& viewport_;
  const editor::Draft& draft_;
  /// The width in view and its left edge, in 256ths of a world pixel, so that they last when a phone is
  /// turned.
  int span_ = 0;  ///< 0 at life size.
  int left_ = -margin * life_size;
};

}  // namespace wingbeat::game
