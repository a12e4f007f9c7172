#include "game/screens/editor_widgets.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "game/screens/editor_view.hpp"
#include "game/screens/making.hpp"
#include "text/editor_texts.hpp"

namespace wingbeat::game {
namespace {

using assets::Icon;
using ui::Action;
using ui::Role;

struct Control {
  ui::Command command;
  const char* label;
  Icon icon;
};

struct ToolButton {
  Tool tool;
  text::EditorTexts::Text text::EditorTexts::* label;
  Icon icon;
  bool needs_obstacle = false;
};

constexpr auto tool_buttons = std::to_array<ToolButton>({
    {Tool::layout, &text::EditorTexts::layout, Icon::halves, true},
    {Tool::swing, &text::EditorTexts::swing, Icon::swing, true},
    {Tool::dragonfly, &text::EditorTexts::dragonfly, Icon::dragonfly},
    {Tool::remove, &text::EditorTexts::remove, Icon::bin},
    {Tool::place, &text::EditorTexts::place, Icon::house},
});

void add_tools(ui::Rows& rows, const text::EditorTexts& words, bool on_obstacle, bool with_words) {
  for (const auto& [tool, label, icon, needs_obstacle] : tool_buttons) {
    if (needs_obstacle && !on_obstacle)
      rows.add(Role::spacer, {});
    else
      rows.add_control(Role::button, use(tool), words.*label, icon).icon_only = !with_words;
  }
}

const char* name_of(editor::Part::Kind kind, const text::EditorTexts& words) {
  using enum editor::Part::Kind;
  switch (kind) {
    case gap_top:
      return words.gap_top;
    case gap_bottom:
      return words.gap_bottom;
    case dragonfly:
      return words.dragonfly;
    case obstacle:
      break;
  }
  return words.obstacle;
}

void add_tags(ui::Layout& layout, const EditorFrame& frame, const text::EditorTexts& words,
              const editor::LiveProof& proof, const std::string& hint) {
  ui::Rows verdict = layout.rows();
  if (const std::optional<editor::Part> fault = proof.fault())
    verdict.line(Role::tag,
                 text::fill(fault->is_dragonfly() ? words.dragonfly_unreachable : words.obstacle_blocks,
                            std::to_string(fault->index + 1)));
  else
    verdict.line(Role::tag, words.difficulty, difficulty_text(proof.latest()));
  // On the ground if that shows, where it hides nothing.
  const int ground = frame.framing.to_ui({0, sim::field_height}, 0, frame.picture).y;
  const bool on_ground = ground + ui::tag_height - 3 <= frame.tray_top;
  const int bottom = frame.tray_top - ui::tag_height + (on_ground ? 2 : -2);
  const int top = frame.bar_bottom + 2;
  layout.stack(verdict, on_ground ? bottom : top, frame.tray_top + 2);
  if (hint.empty() || bottom < top + 4 * ui::tag_height) return;
  ui::Rows rows = layout.rows();
  rows.line(Role::tag, hint);
  layout.stack(rows, on_ground ? top : bottom, frame.tray_top);
}

}  // namespace

Rect lay_out_editor(ui::Layout& layout, const text::Texts& texts, const editor::Draft& draft,
                    const editor::LiveProof& proof, const Rect& in_view, const std::string& hint) {
  const text::EditorTexts& words = text::editor_texts(texts);
  const EditorFrame frame(layout.viewport());
  const Control try_it{{Action::practise}, words.try_it, Icon::play};
  const Control next_step = proof.fault() ? Control{use(Tool::fix), words.fix, Icon::check} : try_it;
  std::vector<Control> others{try_it};
  if (!proof.fault())
    others = {{{Action::watch}, words.show_me, Icon::eye}, {{Action::share}, texts.share, Icon::share}};

  constexpr int labelled_width = 76;
  constexpr int widest_button = 104;
  const int columns = static_cast<int>(tool_buttons.size()) + (frame.two_rows ? 0 : 1);
  ui::Rows rows = layout.rows();
  rows.control_row();
  add_tools(rows, words, draft.selection().on_obstacle(), frame.picture.width >= columns * labelled_width);
  if (frame.two_rows) {
    rows.control_row();
    for (const auto& [command, label, icon] : others) rows.add_control(Role::button, command, label, icon);
  }
  // Not a main button, as Enter belongs to the cursor.
  rows.add_control(Role::button, next_step.command, next_step.label, next_step.icon).on = true;
  layout.tray(rows, columns * std::max(widest_button, frame.button));

  if (!frame.two_rows) {
    for (const auto& [command, label, icon] : others) layout.bar_button(command, label, icon);
  }
  layout.bar_button(use(Tool::redo), words.redo, Icon::redo);
  const Rect undo = layout.bar_button(use(Tool::undo), words.undo, Icon::undo).rect;
  ui::Widget& back = layout.place(Role::bar_button, {0, 0, undo.width, undo.height}, texts.back);
  back.command = {Action::back};
  back.icon = Icon::left;
  back.icon_only = true;
  const Rect strip{undo.width, 0, undo.left - undo.width, undo.height};
  ui::Widget& picture = layout.place(Role::course_picture, strip);
  picture.course = draft.course();
  picture.in_view = in_view;
  add_tags(layout, frame, words, proof, hint);
  return strip;
}

std::string editor_hint(const Session& session, const editor::Cursor& cursor) {
  const text::EditorTexts& words = text::editor_texts(session.preferences.texts());
  const ui::Device device = session.host.device;
  if (device == ui::Device::touch) return words.touch_hint;
  if (device == ui::Device::mouse) return words.mouse_hint;
  return text::fill(cursor.holding      ? words.drop_hint
                    : cursor.free_place ? words.add_hint
                                        : words.pick_hint,
                    device == ui::Device::gamepad ? "A" : "Enter");
}

std::string describe(const editor::Cursor& cursor, const editor::Draft& draft, const text::Texts& texts) {
  const text::EditorTexts& words = text::editor_texts(texts);
  if (cursor.free_place) return text::fill(words.add_hint, "Enter");
  const auto [kind, index] = draft.selection();
  return std::string(name_of(kind, words)) + " " + std::to_string(index + 1);
}

}  // namespace wingbeat::game
