#include "game/screens/parts.hpp"

#include "base/strings.hpp"
#include "game/screens/course_names.hpp"
#include "game/screens/screens.hpp"
#include "replay/code.hpp"
#include "replay/course_code.hpp"
#include "sim/medals.hpp"
#include "sim/seeds.hpp"
#include "text/glyphs.hpp"

namespace wingbeat::game {

using assets::Icon;
using profile::Setting;
using ui::Action;
using ui::Role;

void play_sounds(Outbox& outbox, const present::Step& step) {
  if (step.flapped) outbox.play(present::Cue::flap);
  if (step.scored)
    outbox.play(step.overtook ? present::Cue::medal
                : step.caught ? present::Cue::dragonfly
                              : present::Cue::point);
  if (step.finished) outbox.play(present::Cue::finish);
  if (step.crashed) outbox.play(present::Cue::crash);
}

Share share_of(const replay::Run& run, bool by_sheet, const Session& session) {
  const text::Texts& texts = session.preferences.texts();
  const std::string& page = session.host.share_url;
  if (run.course.made && run.flaps.empty()) {
    const std::string code = replay::encode_course(run.course);
    return {by_sheet, text::editor_texts(texts).share_sentence,
            page.empty() ? code : replay::link(page, code, "course"), run};
  }
  const std::string code = replay::encode(run);
  const std::string link = page.empty() ? code : replay::link(page, code);
  const std::string score = std::to_string(run.result.score);
  const bool slowed = run.speed != replay::full_speed;
  const std::optional<int> day =
      run.course.made ? std::nullopt : sim::day_of_seed(run.course.seed, session.host.date.course_day());
  if (!day)
    return {by_sheet,
            text::fill(slowed ? texts.slowed_sentence : texts.share_sentence, score, percent(run.speed)),
            link, run};

  std::string lines = text::fill("Wingbeat: {}\n", text::fill(texts.daily_of, date_text(*day, texts)));
  lines += text::fill(texts.daily_score, texts.modes[run.course.mode], present::score_text(run));
  // The tries are counted only on the course's own day.
  if (const int tries = session.profile.records().daily_tries(*day, run.course.mode); tries > 0)
    lines.append("\n").append(tries == 1 ? std::string(texts.first_try)
                                         : text::fill(texts.tries, std::to_string(tries)));
  return {by_sheet, lines, link, run};
}

Transition share(Session& session, const replay::Run& run) {
  session.outbox.send(share_of(run, session.host.has_share_sheet, session));
  if (!session.host.has_share_sheet) return {};
  return {Transition::Kind::push, share_screen(session, run)};
}

std::string value_text(Setting setting, int value, const text::Texts& texts) {
  switch (setting) {
    case Setting::mode:
      return texts.modes[value];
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

const char* flap_hint(const HostConfig& host, const text::Texts& texts) {
  if (host.device == ui::Device::touch) return texts.touch_hint;
  if (host.device == ui::Device::mouse || !host.has_keyboard_focus) return texts.mouse_hint;
  return host.device == ui::Device::gamepad ? texts.gamepad_hint : texts.keyboard_hint;
}

int below_hovering_bird(const ui::Layout& layout) {
  return layout.viewport().to_ui({0, ui::bar_height + sim::start_height + 34, 0, 0}).top;
}

void add_title(ui::Layout& layout, const char* line, int bottom) {
  const bool small = layout.viewport().shrinks_scene();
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
  if (session.host.muted) sound_button.icon = Icon::silent;
  sound_button.value = session.host.muted ? session.preferences.texts().off : session.preferences.texts().on;
}

void add_window_buttons(ui::Layout& layout, const Session& session) {
  const text::Texts& texts = session.preferences.texts();
  if (session.host.can_fullscreen)
    layout.bar_button({Action::fullscreen}, texts.fullscreen, Icon::fullscreen);
  show_if_muted(layout.bar_button({Action::mute}, texts.sound, Icon::sound), session);
}

void add_score(ui::Layout& layout, const Session& session) {
  const present::Round& round = session.series.round();
  layout.bar_score(session.preferences.texts().score, round.world().score);
  if (round.in_flight() && (round.flock().size() > 1 || !round.solo()))
    layout.bar_label(session.preferences.texts().still_flying, std::to_string(birds_in_flight(round)));
  else if (session.series.practice())
    layout.bar_label(session.preferences.texts().practice);
  else if (round.solo())
    layout.bar_label(session.preferences.texts().best, std::to_string(best_to_show(session)));
}

void lay_out_flight(ui::Layout& layout, const Session& session) {
  const text::Texts& texts = session.preferences.texts();
  layout.bar_button({Action::restart}, texts.restart, Icon::restart);
  layout.bar_button({Action::pause}, texts.pause, Icon::pause);
  add_score(layout, session);
  if (!session.series.practice())
    return present::add_flight_tags(layout, session.series.round(), texts, true);
  ui::Rows rows = layout.rows();
  rows.line(Role::tag, texts.practice_tag);
  if (layout.size().height >= ui::min_scene.height) rows.line(Role::tag, texts.follow_marks);
  const int ground = layout.viewport().to_ui({0, ui::ground_top + 14, 0, 0}).top;
  layout.stack(rows, std::min(ground, layout.size().height - rows.height()), layout.size().height);
}

ui::Widget& add_setting(ui::Rows& rows, const Preferences& preferences, Setting setting, const char* label) {
  const Role role = profile::range_of(setting).is_switch ? Role::toggle : Role::choice;
  const int value = setting == Setting::volume ? preferences.volume() : preferences.get(setting);
  ui::Widget& widget = rows.add_control(role, {Action::change_setting, static_cast<int>(setting)}, label);
  widget.value = value_text(setting, value, preferences.texts());
  widget.on = role == Role::toggle && value != 0;
  return widget;
}

void add_daily_lines(ui::Rows& rows, Role role, const Session& session) {
  const Date date = session.host.date;
  const int minute = date.next_daily_minute() % 60;
  rows.line(role, session.preferences.texts().streak,
            std::to_string(session.profile.records().streaks.days_on(date.local_day())));
  rows.line(
      role, session.preferences.texts().next_daily,
      std::to_string(date.next_daily_minute() / 60) + (minute < 10 ? ":0" : ":") + std::to_string(minute));
}

ui::Widget& add_player_card(ui::Rows& rows, int player, const text::Texts& texts) {
  ui::Widget& card = rows.add(Role::player_card, text::fill(texts.player, std::to_string(player + 1)));
  card.number = player + 1;
  return card;
}

void add_title_and_back(ui::Panel& panel, const char* title, const text::Texts& texts) {
  panel.head.menu_title(title, texts.back, panel.detail > ui::Detail::buttons_only);
}

void add_buttons(ui::Panel& panel, std::span<const Button> buttons, const ui::Viewport& viewport) {
  ui::Rows& rows = panel.foot;
  rows.main_button({buttons.front().action}, buttons.front().label, buttons.front().icon);
  const bool in_pairs = panel.detail >= ui::Detail::medium;
  const std::size_t per_row = ui::column_width / std::max(44, viewport.control_side);
  const std::span<const Button> others =
      buttons.subspan(1, std::min(buttons.size() - 1, in_pairs ? buttons.size() : per_row));
  if (panel.detail == ui::Detail::buttons_only) {
    for (const auto& [action, label, icon] :
         others.first(std::min({others.size(), per_row - 1, std::size_t{2}})))
      rows.add_icon_button({action}, label, icon);
    return;
  }
  // In pairs with their words, where an odd one comes first and alone; or else all in one row.
  for (std::size_t index = 0; index < others.size(); ++index) {
    const auto& [action, label, icon] = others[index];
    if (index == 0 || (in_pairs && (others.size() - index) % 2 == 0)) rows.control_row();
    if (in_pairs || index == 0 || others.size() == 2)
      rows.add_control(Role::button, {action}, label, icon);
    else
      rows.add_icon_button({action}, label, icon);
  }
}

void add_countdown(ui::Layout& layout, CString word, CString number) {
  constexpr int height = 64;
  const int width = std::max(height, 2 * text::text_width(word) + 40);
  ui::Rows rows = layout.rows();
  rows.row(height);
  rows.add(Role::countdown, word, number);
  // To the right of the bird, where it hides neither the bird nor, for long, what comes.
  const int left = std::max((layout.size().width - width) / 2, ui::right_of_bird(layout.viewport()));
  layout.stack(rows, {left, layout.bar_bottom() + 4, width, height});
}

void show_practice_guide(present::Frame& frame, const RoundSeries& series) {
  if (const pilot::Practice* practice = series.practice())
    frame.guide = {practice->path, practice->flap_places};
}

}  // namespace wingbeat::game
