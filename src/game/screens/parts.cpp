#include "game/screens/parts.hpp"

#include "base/strings.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {

using assets::Icon;
using profile::Setting;
using ui::Action;
using ui::Role;

present::Frame frame_of(const Round& round, const View& view, const ui::Layout& layout) {
  return {.size = layout.size(),
          .scene_size = layout.viewport().scene,
          .scene = round.scene(view),
          .widgets = layout.widgets(),
          .lift = layout.lift(),
          .dims_scene = !layout.kept_clear()};
}

Rect around_bird(const Round& round, const ui::Viewport& viewport) {
  constexpr int mark_reach = 9;
  const Point centre{ui::bird_column(viewport.scene.width), ui::bar_height + round.world().bird.pixel().y};
  return inset(sim::bird_box(centre), -mark_reach);
}

int birds_in_flight(const Round& round) {
  int count = round.flock().still_flying();
  for (const Flyer& bird : round.birds()) count += bird.world().crash ? 0 : 1;
  return count;
}

void play_sounds(Outbox& outbox, const Step& step) {
  if (step.flapped) outbox.play(present::Cue::flap);
  if (step.scored) outbox.play(step.overtook ? present::Cue::medal : present::Cue::point);
  if (step.crashed) outbox.play(present::Cue::crash);
}

Transition share(Session& session, const replay::Run& run) {
  session.outbox.send(session.share_of(run, session.has_share_sheet));
  if (!session.has_share_sheet) return {};
  return {Transition::Kind::push, share_screen(session, run)};
}

std::string score_text(const replay::Run& run) {
  const std::string score = decimal(run.result.score);
  return run.speed == replay::full_speed ? score : score + " (" + percent(run.speed) + ")";
}

std::string value_text(Setting setting, int value, const text::Texts& texts) {
  switch (setting) {
    case Setting::mode:
      return std::string(texts.modes[value] ? texts.modes[value] : sim::modes[value].name);
    case Setting::volume:
    case Setting::speed:
      return value == 0 ? texts.off : percent(value);
    case Setting::language:
      return value == profile::automatic_language ? texts.automatic : text::languages()[value - 1].name;
    case Setting::plumage:
      return texts.ranks[value];
    default:
      return value == 0 ? texts.off : texts.on;
  }
}

const char* hint(const Session& session) {
  const text::Texts& texts = session.texts();
  if (session.device == ui::Device::touch) return texts.touch_hint;
  if (session.device == ui::Device::mouse || !session.hears_keys()) return texts.mouse_hint;
  return session.device == ui::Device::gamepad ? texts.gamepad_hint : texts.keyboard_hint;
}

int below_hovering_bird(const ui::Layout& layout) {
  return layout.viewport().to_picture({0, ui::bar_height + sim::start_height + 34, 0, 0}).top;
}

void add_title(ui::Layout& layout, const char* line, int bottom) {
  const bool small = layout.viewport().small();
  ui::Rows rows = layout.rows();
  rows.row(84);
  rows.add(Role::logo, "Wingbeat");
  // In a small box it would lie on the bird.
  if (line && !small) {
    rows.row(ui::line_height + 6);
    rows.add(Role::banner, line);
  }
  layout.stack(rows, small ? layout.bar_bottom() : std::max(layout.bar_bottom(), ui::bar_height + 22),
               bottom);
}

void show_if_muted(ui::Widget& sound_button, const Session& session) {
  if (session.muted()) sound_button.icon = Icon::silent;
  sound_button.value = session.muted() ? session.texts().off : session.texts().on;
}

void add_window_buttons(ui::Layout& layout, const Session& session) {
  const text::Texts& texts = session.texts();
  if (session.can_fullscreen) layout.bar_button({Action::fullscreen}, texts.fullscreen, Icon::fullscreen);
  show_if_muted(layout.bar_button({Action::mute}, texts.sound, Icon::sound), session);
}

void add_score(ui::Layout& layout, const Session& session) {
  const Round& round = session.round;
  layout.bar_score(session.texts().score, round.world().score);
  if (round.in_flight() && (round.flock().size() > 1 || !round.solo()))
    layout.bar_label(session.texts().still_flying, decimal(birds_in_flight(round)));
  else if (round.solo())
    layout.bar_label(session.texts().best, decimal(session.best()));
}

void lay_out_flight(ui::Layout& layout, const Session& session) {
  const text::Texts& texts = session.texts();
  layout.bar_button({Action::restart}, texts.restart, Icon::restart);
  layout.bar_button({Action::pause}, texts.pause, Icon::pause);
  add_score(layout, session);
  add_flight_tags(layout, session.round, texts, true);
}

void add_flight_tags(ui::Layout& layout, const Round& round, const text::Texts& texts, bool racing) {
  constexpr int tag_width = 200;
  const Size size = layout.size();
  ui::Rows tags = layout.rows();
  add_speed_if_slowed(tags, Role::tag, texts.speed, round.run());
  const replay::Run* to_beat = round.flock().worth_beating();
  if (racing && (to_beat || round.ghost_beaten())) {
    if (tags.all().empty() || size.width < 2 * tag_width) tags.row(ui::tag_height);
    if (round.ghost_beaten())
      tags.add(Role::tag, texts.ghost_beaten);
    else
      tags.add(Role::tag, texts.to_beat, score_text(*to_beat));
  }
  const int ground = layout.viewport().to_picture({0, ui::ground_top + 14, 0, 0}).top;
  layout.stack(tags, std::min(ground, size.height - tags.height()), size.height,
               std::min(size.width, 2 * tag_width));
}

ui::Widget& add_setting(ui::Rows& rows, const Session& session, Setting setting, const char* label) {
  const Role role = profile::range_of(setting).is_switch ? Role::toggle : Role::choice;
  const int value = setting == Setting::volume ? session.volume() : session.setting(setting);
  ui::Widget& widget = rows.add_control(role, {Action::change_setting, static_cast<int>(setting)}, label);
  widget.value = value_text(setting, value, session.texts());
  widget.lit = role == Role::toggle && value != 0;
  return widget;
}

void add_speed_if_slowed(ui::Rows& rows, Role role, const char* label, const replay::Run& run) {
  if (run.speed != replay::full_speed) rows.line(role, label, percent(run.speed));
}

void add_daily_lines(ui::Rows& rows, Role role, const Session& session) {
  const profile::Date date = session.date();
  const int minute = date.turnover() % 60;
  rows.line(role, session.texts().streak, decimal(session.records().streaks.days_on(date.local_day())));
  rows.line(role, session.texts().next_daily,
            decimal(date.turnover() / 60) + (minute < 10 ? ":0" : ":") + decimal(minute));
}

ui::Widget& add_seat(ui::Rows& rows, int player, std::string_view value, const text::Texts& texts) {
  ui::Widget& seat = rows.add(Role::seat, text::fill(texts.player, decimal(player + 1)), value);
  seat.number = player + 1;
  return seat;
}

void add_medal(ui::Rows& rows, int score, const text::Texts& texts) {
  const int medal = profile::medal_for(score);
  rows.add(Role::medal, medal == 0 ? "" : texts.ranks[medal], {}, 68).number = medal == 0 ? -1 : medal;
}

void frame_menu(ui::Panel& panel, const char* title, const text::Texts& texts) {
  if (panel.room > ui::Room::tiny) panel.head.heading(title);
  panel.foot.main_button({Action::back}, texts.back, Icon::left);
}

}  // namespace wingbeat::game
