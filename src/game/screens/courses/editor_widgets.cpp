#include "game/screens/courses/editor_widgets.hpp"

#include <algorithm>

#include "game/screens/courses/courses.hpp"
#include "game/screens/courses/editor_view.hpp"

namespace wingbeat::game {

void lay_out_editor(ui::Layout& layout, const EditorButtons& buttons, const ui::CoursePicture& strip) {
  constexpr int labelled_width = 76;
  constexpr int widest_button = 104;
  const EditorFrame frame(layout.viewport());
  layout.framing = frame.framing;
  const int columns = static_cast<int>(buttons.tools.size()) + (frame.two_rows ? 0 : 1);
  ui::Rows rows = layout.rows();
  rows.control_row();
  for (const ui::Button& tool : buttons.tools) {
    if (tool.action)
      rows.add(widget_of(tool), tool.action).hides_label = frame.ui_size.width < columns * labelled_width;
    else
      rows.spacer();
  }
  if (frame.two_rows) {
    rows.control_row();
    for (const ui::Button& button : buttons.others) rows.button(button);
  }
  // Not a main button, as Enter belongs to the cursor.
  rows.add(widget_of(buttons.next_step), buttons.next_step.action).on = true;
  layout.tray(rows, columns * std::max(widest_button, frame.button));

  if (!frame.two_rows) {
    for (const ui::Button& button : buttons.others) layout.bar_buttons({button});
  }
  layout.bar_buttons({buttons.redo, buttons.undo});
  layout.fill_bar(buttons.back, {.role = ui::Role::picture, .art = strip});
}

void add_editor_tags(ui::Layout& layout, const editor::LiveProof& proof, const std::string& hint,
                     const text::Language& tr) {
  const EditorFrame frame(layout.viewport());
  ui::Rows verdict = layout.rows();
  if (const std::optional<editor::Part> fault = proof.fault()) {
    verdict.tag(fault->is_dragonfly()
                    ? tr("Dragonfly {number} is out of reach", {{"number", fault->index + 1}})
                    : tr("No bird gets past obstacle {number}", {{"number", fault->index + 1}}));
  } else {
    verdict.tag(tr("Difficulty"), difficulty_text(proof.latest()));
  }
  // On the ground if that shows, where it hides nothing.
  const int ground = frame.framing.to_ui({0, sim::field_height}, 0, frame.ui_size).y;
  const bool on_ground = ground + ui::tag_height - 3 <= frame.tray_top;
  const int bottom = frame.tray_top - ui::tag_height + (on_ground ? 2 : -2);
  const int top = frame.bar_bottom + 2;
  layout.stack(verdict, on_ground ? bottom : top, frame.tray_top + 2);
  if (hint.empty() || bottom < top + 4 * ui::tag_height) return;
  ui::Rows rows = layout.rows();
  rows.tag(hint);
  layout.stack(rows, on_ground ? top : bottom, frame.tray_top);
}

std::string editor_hint(const editor::Cursor& cursor, ui::Device device, const text::Language& tr) {
  if (device == ui::Device::touch) return tr("Tap to add. Drag to move.");
  if (device == ui::Device::mouse) return tr("Click to add. Drag to move.");
  const char* key = device == ui::Device::gamepad ? "A" : "Enter";
  if (cursor.holding) return tr("Arrows move. {key} lets go.", {{"key", key}});
  return cursor.free_place ? tr("{key} adds an obstacle", {{"key", key}})
                           : tr("Arrows choose. {key} picks up.", {{"key", key}});
}

std::string describe(const editor::Cursor& cursor, const editor::Draft& draft, const text::Language& tr) {
  using enum editor::Part::Kind;
  if (cursor.free_place) return editor_hint(cursor, ui::Device::keyboard, tr);
  const auto [kind, index] = draft.selection();
  const std::string name = kind == gap_top      ? tr("Top of gap")
                           : kind == gap_bottom ? tr("Bottom of gap")
                           : kind == dragonfly  ? tr("Dragonfly")
                                                : tr("Obstacle");
  return name + " " + std::to_string(index + 1);
}

}  // namespace wingbeat::game
