// The Settings and Records screens.
#include <array>

#include "base/strings.hpp"
#include "game/sheet.hpp"

namespace wingbeat::game {
namespace {

using assets::Icon;

void open_menu(Sheet& sheet, const char* title) {
  sheet.add_to_bar(sheet.texts.best).value = decimal(sheet.model.best());
  sheet.open_panel();
  sheet.row(row_height + 4);
  sheet.add(Role::heading, title);
}

void close_menu(Sheet& sheet) {
  sheet.add_button_row(Role::main_button, Action::back, sheet.texts.back, Icon::left);
  sheet.close_panel();
}

void add_top_scores(Sheet& sheet, const Board& board) {
  static constexpr std::array<const char*, Board::places> places{"1.", "2.", "3.", "4.", "5.",
                                                                 "6.", "7.", "8.", "9.", "10."};
  constexpr int rows = Board::places / 2;
  constexpr int height = 17;
  if (board.top[0].score == 0) {
    sheet.row(rows * height);
    sheet.add(Role::caption, sheet.texts.no_scores);
    return;
  }
  for (int row = 0; row < rows; ++row) {
    sheet.row(height);
    for (const int place : {row, row + rows}) {
      const int score = board.top[place].score;
      sheet.add(Role::entry, places[place], 126).value = score > 0 ? decimal(score) : "-";
    }
  }
}

}  // namespace

void lay_out_settings(Sheet& sheet) {
  const Texts& texts = sheet.texts;
  const std::array<const char*, setting_count> labels{
      texts.mode,    texts.volume,         texts.language,      texts.speed,
      texts.plumage, texts.reduced_motion, texts.high_contrast, texts.show_collisions};
  open_menu(sheet, texts.settings);
  for (int index = 0; index < setting_count; ++index) {
    sheet.row(row_height);
    sheet.add_setting(static_cast<Setting>(index), labels[index]);
  }
  sheet.row(4);
  close_menu(sheet);
}

void lay_out_records(Sheet& sheet) {
  const Model& model = sheet.model;
  const Texts& texts = sheet.texts;
  const Records& records = model.profile.records();
  const KeptRun* today = model.todays_run();
  open_menu(sheet, texts.records);
  sheet.row(row_height);
  sheet.add_setting(Setting::mode, texts.mode, 146).role = Role::bare_choice;
  sheet.add_setting(Setting::speed, texts.speed).role = Role::bare_choice;
  sheet.row(2);
  add_top_scores(sheet, model.board());

  sheet.row(3);
  sheet.row(68);
  for (int medal = 1; medal <= medal_count; ++medal) {
    const int won = records.tally[medal];
    sheet.add_number(Role::medal, texts.ranks[medal], won, 63).number = won > 0 ? medal : -medal;
  }
  sheet.row(line_height);
  sheet.add_number(Role::field, texts.rounds, records.rounds());
  sheet.row(line_height);
  sheet.add_number(Role::field, texts.streak, records.streak.days_on(model.today));
  sheet.row(line_height);
  sheet.add(Role::field, texts.today).value = today ? decimal(today->entry.score) : "-";
  sheet.row(4);
  if (!model.board().best.code.empty()) {
    sheet.row(row_height);
    sheet.add_control(Role::button, Action::watch_best, texts.watch_best, Icon::eye, today ? 126 : 0);
    if (today) sheet.add_control(Role::button, Action::watch_daily, texts.watch_daily, Icon::eye);
  }
  close_menu(sheet);
}

}  // namespace wingbeat::game
