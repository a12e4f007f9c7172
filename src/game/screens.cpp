// The screens of a round, from the logo to Game Over, and the controls of a film.
#include "base/strings.hpp"
#include "game/sheet.hpp"
#include "ui/viewport.hpp"

namespace wingbeat::game {
namespace {

using assets::Icon;

constexpr int narrow_width = 280;
constexpr int tag_height = 22;

void add_best(Sheet& sheet) { sheet.add_to_bar(sheet.texts.best).value = decimal(sheet.model.best()); }

void add_window_buttons(Sheet& sheet) {
  const Model& model = sheet.model;
  if (model.can_fullscreen)
    sheet.add_button_to_bar(Action::fullscreen, sheet.texts.fullscreen, Icon::fullscreen);
  sheet.add_button_to_bar(Action::mute, sheet.texts.sound, model.muted ? Icon::silent : Icon::sound).value =
      model.muted ? sheet.texts.off : sheet.texts.on;
}

void add_speed_if_slowed(Sheet& sheet, Role role) {
  const int speed = sheet.model.shown().run().speed;
  if (speed == replay::full_speed) return;
  sheet.row(role == Role::tag ? tag_height : line_height);
  sheet.add(role, sheet.texts.speed).value = sheet.value_text(Setting::speed, speed);
}

void add_score_to_beat(Sheet& sheet) {
  const Stage& stage = sheet.model.shown();
  const std::optional<int> target = stage.score_to_beat();
  if (!target) return;
  sheet.row(tag_height);
  if (stage.ghost_beaten())
    sheet.add(Role::tag, sheet.texts.ghost_beaten);
  else
    sheet.add_number(Role::tag, sheet.texts.to_beat, *target);
}

void add_logo(Sheet& sheet) {
  sheet.column(bar_height + 22, narrow_width);
  sheet.row(84);
  sheet.add(Role::logo, "Wingbeat");
}

void lay_out_ready(Sheet& sheet) {
  const Model& model = sheet.model;
  const Texts& texts = sheet.texts;
  add_logo(sheet);
  sheet.row(line_height + 6);
  sheet.add(Role::banner, texts.rule);

  sheet.column(bar_height + sim::start_height + 34, narrow_width);
  sheet.row(line_height + 10);
  sheet.add(Role::tag, texts.hints[static_cast<std::size_t>(model.device)]);
  sheet.row(8);
  add_score_to_beat(sheet);
  const int streak = model.profile.records().streak.days_on(model.today);
  if (model.on_daily_course()) {
    sheet.row(tag_height);
    sheet.add_number(Role::tag, texts.streak, streak);
  }
  add_speed_if_slowed(sheet, Role::tag);

  constexpr int group_width = 268;
  const bool wide = model.size.width >= 2 * group_width;
  sheet.open_tray((wide ? 1 : 2) * row_height, wide ? group_width + 232 : group_width);
  sheet.row(row_height);
  sheet.add_setting(Setting::mode, texts.mode, 148).role = Role::bare_choice;
  sheet.add_control(Role::toggle_button, Action::daily, texts.daily, Icon::calendar, group_width - 148)
      .number = model.on_daily_course() ? 1 : 0;
  if (!wide) sheet.row(row_height);
  sheet.add_control(Role::button, Action::watch_autopilot, texts.watch_autopilot, Icon::eye);

  add_best(sheet);
  add_window_buttons(sheet);
  sheet.add_button_to_bar(Action::open_settings, texts.settings, Icon::gear);
  sheet.add_button_to_bar(Action::open_records, texts.records, Icon::trophy);
}

void lay_out_flight(Sheet& sheet) {
  add_best(sheet);
  sheet.add_score_to_bar();
  sheet.add_button_to_bar(Action::restart, sheet.texts.restart, Icon::restart);
  sheet.add_button_to_bar(Action::pause, sheet.texts.pause, Icon::pause);
  // On the ground, where they hide nothing that can kill.
  sheet.column(std::min(ground_top + 14, sheet.model.size.height - 2 * tag_height), narrow_width);
  add_speed_if_slowed(sheet, Role::tag);
  add_score_to_beat(sheet);
  if (sheet.model.screen == Screen::count_in) {
    sheet.column(bar_height + 64, 64);
    sheet.row(64);
    sheet.add_number(Role::countdown, "", sheet.model.count());
  }
}

void add_resting_bar(Sheet& sheet) {
  add_best(sheet);
  sheet.add_score_to_bar();
  add_window_buttons(sheet);
}

void lay_out_paused(Sheet& sheet) {
  const Texts& texts = sheet.texts;
  sheet.open_panel();
  sheet.row(row_height + 4);
  sheet.add(Role::heading, texts.paused);
  sheet.add_button_row(Role::main_button, Action::resume, texts.resume, Icon::play);
  sheet.add_button_row(Role::button, Action::restart, texts.restart, Icon::restart);
  sheet.add_button_row(Role::button, Action::open_settings, texts.settings, Icon::gear);
  sheet.close_panel();
  add_resting_bar(sheet);
}

void add_honours(Sheet& sheet) {
  const Model& model = sheet.model;
  const auto praise = [&](bool earned, const char* text) {
    if (!earned) return;
    sheet.row(line_height);
    sheet.add(Role::caption, text).icon = Icon::star;
  };
  praise(model.honours.new_best, sheet.texts.new_best);
  praise(model.stage.ghost_beaten(), sheet.texts.ghost_beaten);
  praise(model.honours.new_plumage, sheet.texts.new_plumage);
}

void lay_out_over(Sheet& sheet) {
  const Model& model = sheet.model;
  const Texts& texts = sheet.texts;
  const int score = model.stage.world().score;
  const int medal = medal_for(score);
  const auto field = [&](const char* label, std::int64_t number) {
    sheet.row(line_height);
    sheet.add_number(Role::field, label, number);
  };
  sheet.open_panel();
  sheet.row(row_height + 4);
  sheet.add(Role::heading, texts.game_over);
  sheet.row(62);
  sheet.add(Role::medal, medal == 0 ? "" : texts.ranks[medal], 68).number = medal == 0 ? -1 : medal;
  sheet.add_number(Role::figure, texts.score, score, 92);
  sheet.add_number(Role::figure, texts.best, model.best());
  add_honours(sheet);
  sheet.row(4);
  if (const auto target = model.stage.score_to_beat(); target && !model.stage.ghost_beaten())
    field(texts.to_beat, *target);
  if (model.on_daily_course() && model.todays_run()) {
    field(texts.today, model.todays_run()->entry.score);
    field(texts.streak, model.profile.records().streak.days_on(model.today));
  } else if (medal < medal_count) {
    field(texts.next_medal, (medal + 1) * points_per_medal);
  }
  field(texts.seed, model.stage.run().seed);
  add_speed_if_slowed(sheet, Role::field);
  sheet.row(6);
  sheet.add_button_row(Role::main_button, Action::next_course, texts.next_course, Icon::play);
  sheet.add_button_row(Role::button, Action::retry, texts.retry, Icon::restart);
  sheet.row(row_height);
  sheet.add_control(Role::button, Action::watch_last, texts.watch_replay, Icon::eye, 150);
  sheet.add_control(Role::button, Action::share, texts.share, Icon::share);
  sheet.close_panel();
  add_resting_bar(sheet);
}

void lay_out_film(Sheet& sheet, const Film& film) {
  const Texts& texts = sheet.texts;
  const bool seekable = !film.autopilot;
  sheet.add_to_bar(seekable ? texts.replay : texts.autopilot);
  sheet.add_score_to_bar();
  if (sheet.model.screen == Screen::still) return;

  sheet.column(bar_height + 4, narrow_width);
  add_speed_if_slowed(sheet, Role::tag);
  constexpr int button = 52;
  constexpr int rate = 104;
  sheet.open_tray(row_height + (seekable ? line_height : 0), rate + button * (seekable ? 3 : 1));
  if (seekable) {
    sheet.row(line_height);
    sheet.add(Role::timeline, "");
  }
  sheet.row(row_height);
  if (seekable)
    sheet.add_control(Role::icon_button, Action::seek_back, texts.seek_back, Icon::rewind, button);
  sheet.add_control(Role::icon_button, Action::playback_pause, film.paused ? texts.resume : texts.pause,
                    film.paused ? Icon::play : Icon::pause, button);
  if (seekable)
    sheet.add_control(Role::icon_button, Action::seek_forward, texts.seek_forward, Icon::forward, button);
  sheet.add_control(Role::bare_choice, Action::playback_rate, texts.playback_speed, Icon::none).value =
      sheet.value_text(Setting::speed, film.rate);
  sheet.add_button_to_bar(Action::back, texts.back, Icon::close);
}

}  // namespace

void lay_out(const Model& model, std::vector<Widget>& widgets) {
  Sheet sheet(model, widgets);
  switch (model.screen) {
    case Screen::intro:
      add_logo(sheet);
      break;
    case Screen::ready:
      lay_out_ready(sheet);
      break;
    case Screen::playing:
    case Screen::count_in:
    case Screen::crashed:
      lay_out_flight(sheet);
      break;
    case Screen::paused:
      lay_out_paused(sheet);
      break;
    case Screen::over:
      lay_out_over(sheet);
      break;
    case Screen::settings:
      lay_out_settings(sheet);
      break;
    case Screen::records:
      lay_out_records(sheet);
      break;
    case Screen::watching:
    case Screen::still:
      if (model.film) lay_out_film(sheet, *model.film);
      break;
  }
  if (model.shows_message()) {
    sheet.column(bar_height + 2, narrow_width);
    sheet.row(3 * line_height);
    sheet.add(Role::notice, sheet.texts.*model.message.text);
  }
}

}  // namespace wingbeat::game
