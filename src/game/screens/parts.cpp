#include "game/screens/parts.hpp"

#include <algorithm>

#include "sim/journey.hpp"

namespace wingbeat::game {

void play_sounds(Outbox& outbox, const present::TickEvents& events) {
  if (events.flapped) outbox.play(present::Cue::flap);
  if (events.scored)
    outbox.play(events.overtook ? present::Cue::medal
                : events.caught ? present::Cue::dragonfly
                                : present::Cue::point);
  if (events.new_air) outbox.play(present::cue_of(*events.new_air));
  if (events.finished) outbox.play(present::Cue::finish);
  if (events.crashed) outbox.play(present::Cue::crash);
}

std::string flap_hint(const Model& model, bool has_focused_control) {
  const text::Language& tr = model.tr;
  const ui::Device device = model.host.device;
  if (device == ui::Device::gamepad && has_focused_control) return {};
  if (device == ui::Device::touch) return tr("Tap to fly");
  if (device == ui::Device::mouse || !model.host.has_keyboard_focus) return tr("Click to fly");
  return device == ui::Device::gamepad ? tr("Press A to flap") : tr("Press Space to flap");
}

std::string zone_hint(const sim::Course& course, const text::Language& tr) {
  static constexpr std::array hints{
      translatable("In the violet zone you fall upwards"), translatable("The green zone carries you up"),
      translatable("The blue zone presses you down"), translatable("The red zone speeds you up"),
      translatable("The amber zone slows you down")};
  static_assert(hints.size() == sim::zone_names.size(), "Each kind of zone needs its hint here.");
  if (!course.made || course.made->zones().empty()) return {};
  return tr(hints[static_cast<std::size_t>(course.made->zones().front().kind)]);
}

std::string journey_course_name(int index, const text::Language& tr) {
  return std::to_string(sim::journey_number(index)) + ". " + text::journey_name(tr, index);
}

std::string course_name(const Model& model) {
  const text::Language& tr = model.tr;
  const RoundSeries& series = model.series;
  const sim::Mode mode = series.course().mode;
  if (const std::optional<int> index = series.journey_index()) return journey_course_name(*index, tr);
  if (series.course().made) return tr("Reach the finish!");
  if (series.on_daily_course()) return tr("Daily course") + ": " + text::mode_name(tr, mode);
  if (const std::optional<int> day = series.daily_day())
    return tr("Daily course of {date}", {{"date", text::date_text(tr, *day)}});
  // Whoever has yet to score needs the rule more than the name.
  if (series.best() == 0 && mode == 0) return tr("Fly through the gaps. Hit nothing.");
  return text::mode_name(tr, mode) + ": " + text::mode_description(tr, mode);
}

int below_hovering_bird(const ui::Layout& layout) { return layout.row_of(sim::start_height + 34); }

void add_title(ui::Layout& layout, const std::string& line, int bottom) {
  const bool small = layout.viewport().shrinks_scene();
  ui::Rows rows = layout.rows();
  present::add_logo(rows, 84);
  // In a small box the line would lie on the bird.
  if (!line.empty() && !small) rows.banner(line);
  layout.stack(rows, std::max(layout.bar_bottom(), small ? 0 : ui::bar_height + 22), bottom);
}

void show_introduction(ui::Layout& layout, const ui::Panel& panel, const Rect& birds,
                       const std::string& line) {
  layout.show(panel, birds);
  if (!ui::has_room_beside_bird(layout.viewport()) && layout.framing.lift == 0)
    add_title(layout, line, layout.viewport().to_ui(birds).top);
}

void show_beside_bird(ui::Layout& layout, const ui::Panel& panel, const present::Round& round) {
  layout.show(panel, present::around_bird(round, layout.viewport()));
}

void add_usual_bar(ui::Layout& layout, const Model& model) {
  layout.bar_buttons({fullscreen_button(model), sound_button(model), settings_button(model)});
}

void add_score(ui::Layout& layout, const Model& model) {
  const text::Language& tr = model.tr;
  const present::Round& round = model.series.round();
  layout.bar_score(tr("Score"), round.world().score);
  if (round.in_flight() && (round.flock().size() > 1 || !round.solo()))
    layout.bar_label(tr("Flying"), std::to_string(birds_in_flight(round)));
  else if (model.series.practice())
    layout.bar_label(tr("Practice"));
  else if (round.solo())
    layout.bar_label(tr("Best"), std::to_string(model.series.best()));
}

void add_daily_facts(ui::Rows& rows, const Model& model) {
  const Date date = model.host.date;
  const int hour = date.next_daily_minute() / 60;
  const int minute = date.next_daily_minute() % 60;
  rows.fact(model.tr("Daily streak"),
            std::to_string(model.profile.records().streaks.days_on(date.local_day())));
  rows.fact(model.tr("New daily at"),
            std::to_string(hour) + (minute < 10 ? ":0" : ":") + std::to_string(minute));
}

ui::Widget& add_player_card(ui::Rows& rows, int player, const text::Language& tr) {
  return rows.add({.role = ui::Role::picture,
                   .label = tr("Player {number}", {{"number", player + 1}}),
                   .art = ui::PlayerBird{player + 1}});
}

}  // namespace wingbeat::game
