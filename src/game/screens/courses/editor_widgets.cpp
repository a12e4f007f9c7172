// The editor's bar, tray and tags. The tray has up to three tools for what is selected, and three ways on.
#include <algorithm>
#include <array>

#include "base/strings.hpp"
#include "game/screens/courses/editor.hpp"
#include "text/glyphs.hpp"

namespace wingbeat::game {
namespace {

using editor::Handle;

constexpr std::array tightness_words{translatable("Loose gates"), translatable("Even gates"),
                                     translatable("Close gates"), translatable("Wide tunnel"),
                                     translatable("Tight tunnel")};
static_assert(tightness_words.size() == editor::tightness_count);

/// By the quarters of a swing from the bird's passing to the gap's lowest place.
constexpr std::array<std::string_view, sim::swing_phases> phase_words{
    translatable("The bird meets it low"), translatable("The bird meets it sinking"),
    translatable("The bird meets it high"), translatable("The bird meets it rising")};

}  // namespace

ui::Button Editor::tool(const std::string& label, Icon icon, auto change) {
  return {label, icon, [this, change] {
            edit(change);
            if (!hint().empty()) outbox.announce(hint());
            reveal_selection();
          }};
}

void Editor::lay_out(ui::Layout& layout) {
  constexpr int widest_button = 120;
  const EditorFrame frame(layout.viewport());
  layout.framing = frame.framing;
  const int width =
      std::min(frame.ui_size.width - 6, (frame.two_rows ? 3 : 6) * std::max(widest_button, frame.button));
  ui::Rows rows = layout.rows();
  add_tools(rows.control_row(),
            frame.two_rows ? 0 : std::min(width - 3 * frame.button, std::max(150, width / 3)));
  add_ways_on(frame.two_rows ? rows.control_row() : rows);
  layout.tray(rows, width);

  const bool zooms_in = next_zoom_level() < view_.zoom();
  layout.bar_buttons({{tr("Redo"), Icon::redo, [this] { edit([this] { step_history(true); }); }},
                      {tr("Undo"), Icon::undo, [this] { edit([this] { step_history(false); }); }},
                      {tr("Zoom"), zooms_in ? Icon::zoom_in : Icon::zoom_out,
                       [this] {
                         glides_to_.reset();
                         zoom_about_middle(next_zoom_level());
                       },
                       percent(100 * EditorView::life_size / view_.zoom())}});
  const editor::Stretch shown = view_.shown();
  ui::CoursePicture whole{draft_.course(), {shown.left, 0, shown.width(), sim::field_height}};
  if (const auto blamed = fault()) whole.fault_x = editor::middle_of(blamed->thing);
  layout.fill_bar({tr("Back"), back_button(*this).icon, [this] { leave(); }},
                  {.role = ui::Role::picture, .art = whole});
  add_tags(layout);
}

void Editor::add_tools(ui::Rows& rows, int stepper_width) {
  const std::optional<editor::Stretch> stretch = draft_.stretch();
  const sim::Thing* thing = draft_.thing();
  if (drawing_) {
    rows.stepper(
        tr("Build"), tr(tightness_words[tightness_]),
        [this](int direction) { edit([&] { step_tightness(direction); }); }, stepper_width);
  } else if (stretch && stretch->width() == 0) {
    rows.button(tool(tr("Insert room"), Icon::room, [this] { report(draft_.insert_room()); }), stepper_width);
  } else if (stretch) {
    rows.button(tool(tr("Repeat"), Icon::copy, [this] { report(draft_.repeat()); }));
    rows.button(tool(tr("Mirror"), Icon::mirror, [this] { report(draft_.mirror()); }));
    rows.button(tool(tr("Turn over"), Icon::flip, [this] { report(draft_.turn_over()); }));
  } else if (thing && editor::field_of(*thing, &sim::Thing::variant)) {
    add_thing_tools(rows, *thing, stepper_width);
  } else {
    rows.button(tool(tr("Draw"), Icon::pencil, [this] { start_drawing(); }));
    // A tap on the air adds an obstacle, so that kind needs no button.
    for (int index = 1; index < sim::kind_count; ++index) {
      const auto kind = static_cast<sim::Kind>(index);
      rows.button(tool(text::kind_name(tr, kind), present::kind_icon(kind), [this, kind] { add(kind); }));
    }
  }
}

void Editor::add_thing_tools(ui::Rows& rows, const sim::Thing& thing, int stepper_width) {
  if (thing.kind == sim::Kind::zone) {
    rows.stepper(
        text::kind_name(tr, thing.kind), text::zone_name(tr, thing.as_zone().kind),
        [this](int direction) {
          edit([&] { draft_.step_variant(direction); });
          outbox.announce(text::zone_name(tr, draft_.thing()->as_zone().kind));
        },
        stepper_width);
  } else {
    rows.button(tool(tr("Shape"), Icon::halves, [this] { draft_.step_variant(1); }));
  }
  if (!editor::field_of(thing, &sim::Thing::swing)) return;
  rows.button(tool(tr("Swing"), Icon::swing, [this] { draft_.next_swing(); }));
  rows.button(tool(tr("Timing"), Icon::clock, [this] {
    draft_.next_phase();
    said_ = tr(phase_words[draft_.thing()->lowest_at * sim::swing_phases / sim::swing_period]);
  }));
}

void Editor::add_ways_on(ui::Rows& rows) {
  const std::optional<editor::Stretch> stretch = draft_.stretch();
  if (draft_.thing() || (stretch && stretch->width() > 0))
    rows.button(tool(tr("Delete"), Icon::bin, [this] { erase(); }));
  else
    rows.button({tr("More"), Icon::dots, [this] { screens.push(menu()); }});
  // After drawing, "Done" would sound like leaving the editor, and would hide that there is more to add.
  if (drawing_ || stretch || draft_.thing())
    rows.button(tool(drawing_ ? tr("Tools") : tr("Done"), drawing_ ? Icon::plus : Icon::check,
                     [this] { deselect(); }));
  else
    rows.button(tool(tr("Select"), Icon::select, [this] { start_selecting(); }));
  const bool fixing = mending_ && mending_->asked;
  const ui::Button next_step = fault() || fixing
                                   ? ui::Button{fixing ? tr("Fixing…") : tr("Fix it"),
                                                fixing ? Icon::clock : Icon::gear, [this] { fix(); }}
                                   : ui::Button{tr("Try"), Icon::play, [this] { screens.push(trial()); }};
  // Not a main button, as Enter belongs to the cursor. Until there is a line, drawing is the next step.
  rows.add(widget_of(next_step), next_step.action).on = !fixing && !shows_example();
}

void Editor::add_tags(ui::Layout& layout) const {
  constexpr int tag_margins = 20;
  const EditorFrame frame(layout.viewport());
  int width = frame.ui_size.width;
  ui::Rows verdict = layout.rows();
  if (const std::optional<editor::Fault> blamed = fault()) {
    verdict.tag(mending_ ? tr("Fixing…") : describe(*blamed));
  } else {
    // A course gets its name when it is first saved.
    const std::string name = saved_.course.name ? text::course_title(tr, saved_.course) : "";
    const std::string difficulty = difficulty_text(proof_.latest());
    const int name_width = text::text_width(name) + tag_margins;
    const int rest = text::text_width(tr("Difficulty") + " " + difficulty) + tag_margins;
    verdict.row(ui::tag_height);
    if (!name.empty() && name_width + rest <= width) {
      width = name_width + rest;
      verdict.add({.style = ui::Style::tag, .label = name}, {}, name_width);
    }
    verdict.add({.style = ui::Style::tag, .label = tr("Difficulty"), .value = difficulty});
  }
  // On the ground if that shows, where it hides nothing.
  const int ground = frame.framing.to_ui({0, sim::field_height}, 0, frame.ui_size).y;
  const bool on_ground = ground + ui::tag_height - 3 <= frame.tray_top;
  const int bottom = frame.tray_top - ui::tag_height + (on_ground ? 2 : -2);
  const int top = frame.bar_bottom + 2;
  layout.stack(verdict, on_ground ? bottom : top, frame.tray_top + 2, width);
  const bool unsaved = my_courses.is_unsaved(saved_.course);
  if (!unsaved && (hint().empty() || bottom < top + 4 * ui::tag_height)) return;
  ui::Rows rows = layout.rows();
  rows.tag(unsaved ? tr("This course is not saved.") : hint());
  layout.stack(rows, on_ground ? top : bottom, frame.tray_top);
}

std::string Editor::hint() const {
  if (!said_.empty()) return said_;
  const std::optional<editor::Stretch> stretch = draft_.stretch();
  if (by_keys()) {
    const char* key = host.device == ui::Device::gamepad ? "A" : "Enter";
    if (focused != 0) return {};
    if (cursor_.holding) return tr("Arrows move. {key} lets go.", {{"key", key}});
    if (drawing_ || stretch) return tr("Arrows move. {key} begins.", {{"key", key}});
    return draft_.part() ? tr("Arrows choose. {key} picks up.", {{"key", key}})
                         : tr("{key} adds an obstacle", {{"key", key}});
  }
  if (grab_ != Grab::none) return {};
  if (drawing_) return drawing_->strokes.empty() ? tr("Draw a line for the bird") : tr("Draw on, or try it");
  if (stretch)
    return stretch->width() == 0 ? tr("Drag across a part to select it") : tr("Drag it to move it");
  if (fault()) return {};
  // A zone is a tinted band too.
  if (const sim::Thing* thing = draft_.thing())
    return editor::has_width(*thing) ? "" : tr("A bird fits in the tinted band");
  return host.device == ui::Device::touch ? tr("Tap to add. Drag to move.")
                                          : tr("Click to add. Drag to move.");
}

std::string Editor::describe_cursor() const {
  const std::optional<editor::Part> part = draft_.part();
  if (!part) return hint();
  const std::string name = part->handle == Handle::gap_top      ? tr("Top of gap")
                           : part->handle == Handle::gap_bottom ? tr("Bottom of gap")
                           : part->handle == Handle::left       ? tr("Left edge")
                           : part->handle == Handle::right
                               ? tr("Right edge")
                               : text::kind_name(tr, draft_.things()[part->index].kind);
  return name + " " + std::to_string(draft_.made().index_in_kind(part->index) + 1);
}

std::string Editor::describe(const editor::Fault& fault) const {
  return tr("Too tight: {thing} {number}",
            {{"thing", text::kind_name(tr, fault.thing.kind)}, {"number", fault.number}});
}

}  // namespace wingbeat::game
