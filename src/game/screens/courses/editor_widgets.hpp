#pragma once

#include <string>
#include <vector>

#include "editor/cursor.hpp"
#include "editor/live_proof.hpp"
#include "text/language.hpp"
#include "ui/input.hpp"
#include "ui/layout.hpp"

namespace wingbeat::game {

struct EditorButtons {
  std::vector<ui::Button> tools;  ///< One without an action leaves its place empty.
  ui::Button next_step;
  std::vector<ui::Button> others;  ///< In the tray if that has two rows, and otherwise in the bar.
  ui::Button undo;
  ui::Button redo;
  ui::Button back;
};

/// Adds the editor's tray, and its bar with the `strip` that shows the whole course.
void lay_out_editor(ui::Layout& layout, const EditorButtons& buttons, const ui::CoursePicture& strip);
/// Adds the proof's verdict and a `hint`, which may be empty.
void add_editor_tags(ui::Layout& layout, const editor::LiveProof& proof, const std::string& hint,
                     const text::Language& tr);
/// What to do next.
std::string editor_hint(const editor::Cursor& cursor, ui::Device device, const text::Language& tr);
/// What a screen reader says for the cursor's place.
std::string describe(const editor::Cursor& cursor, const editor::Draft& draft, const text::Language& tr);

}  // namespace wingbeat::game
