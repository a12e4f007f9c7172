#pragma once

#include <optional>

#include "editor/live_proof.hpp"
#include "present/round/round.hpp"
#include "present/scene/editor_painter.hpp"
#include "ui/viewport.hpp"

namespace wingbeat::game {

/// Where the editor's parts lie in the UI.
struct EditorFrame {
  explicit EditorFrame(const ui::Viewport& viewport);

  /// The world pixel at a point of the UI.
  Point to_world(Point at, int camera) const { return framing.to_world(at, camera, ui_size); }

  Size ui_size;
  int button;  ///< The height of a row of buttons.
  int bar_bottom;
  bool two_rows;  ///< Whether the tray has room for two rows.
  int tray_top;
  /// The scene is shrunk where the field would not fit between the bar and the tray.
  ui::Framing framing;
};

/// A waiting round on a still copy of the draft, with each obstacle where the bird meets it.
present::Round still_round(const editor::Draft& draft);
/// All marks but the cursor, for the part of the world that is `in_view`.
present::EditorMarks marks_of(const editor::Draft& draft, const editor::LiveProof& proof,
                              const Rect& in_view);

}  // namespace wingbeat::game
