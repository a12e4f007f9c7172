// The one place to choose what to play: a card for each way.
#include <string>

#include "assets/card_pictures.hpp"
#include "game/journey_progress.hpp"
#include "game/screens/course_names.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"
#include "sim/seeds.hpp"

namespace wingbeat::game {
namespace {

using ui::Action;
using ui::Role;

using assets::CardPicture;

class Cards : public Screen {
 public:
  using Screen::Screen;

  State state() const override { return State::menu; }
  std::string summary() const override { return texts().ways_to_play; }

  void lay_out(ui::Layout& layout) const override {
    constexpr int narrow_column = 228;
    layout.panel(std::nullopt, [&](ui::Panel& panel) {
      // On a phone held sideways, two narrower columns show every card at once.
      if (layout.size().height < 300 && layout.size().width >= 2 * narrow_column + 20 &&
          layout.size().width < 2 * ui::column_width + 20)
        panel.column_width = narrow_column;
      add_title_and_back(panel, texts().ways_to_play, texts());
      add_cards(panel);
    });
  }

  Transition handle(const ui::Command& command) override {
    switch (command.action) {
      case Action::choose_mode:
        session.series.choose_mode(static_cast<sim::Mode>(command.subject));
        return go_home();
      case Action::daily:
        session.series.choose_daily();
        return go_home();
      case Action::players:
        session.series.set_players(2);
        return go_home();
      case Action::watch_autopilot:
        return {Transition::Kind::replace, autopilot_screen(session)};
      default:
        return Screen::handle(command);
    }
  }

  Transition update() override { return session.host.fixed_course ? go_home() : Transition{}; }

 private:
  static ui::Widget& add_card(ui::Panel& panel, const ui::Command& command, const char* title,
                              const char* line, CardPicture picture) {
    panel.body.control_row(panel.detail == ui::Detail::full ? 52 : 45);
    ui::Widget& card = panel.body.add_control(Role::card, command, title);
    card.note = line;
    card.number = static_cast<int>(picture);
    return card;
  }

  std::string best_text(int score) const { return std::string(texts().best) + " " + std::to_string(score); }

  const profile::ScoreTable& table_of(sim::Mode mode) const {
    return session.scorekeeper.table_of(
        {.course = {mode}, .speed = session.preferences.get(profile::Setting::speed)});
  }

  void add_cards(ui::Panel& panel) const {
    const sim::Course& course = session.series.course();
    const bool daily = session.series.on_daily_course();
    ui::Widget& journey =
        add_card(panel, {Action::open_journey}, texts().journey, texts().journey_line, CardPicture::journey);
    journey.value =
        text::fill(texts().star_count, std::to_string(JourneyProgress(session.profile.records()).total));
    journey.on = journey_index(session).has_value();
    for (sim::Mode mode = 0; mode < sim::mode_count; ++mode) {
      ui::Widget& card = add_card(panel, {Action::choose_mode, mode}, texts().modes[mode],
                                  texts().mode_lines[mode], static_cast<CardPicture>(sim::modes[mode].style));
      card.value = best_text(table_of(mode).top[0].score);
      card.on = mode == course.mode && !course.made && !daily;
    }
    ui::Widget& today =
        add_card(panel, {Action::daily}, texts().daily, texts().daily_line, CardPicture::daily);
    today.value = best_text(
        table_of(session.preferences.mode()).best_on(sim::daily_seed(session.host.date.course_day())));
    today.on = daily;
    add_card(panel, {Action::open_library}, editor_texts().make,
             session.profile.courses().empty() ? editor_texts().make_line : editor_texts().my_courses,
             CardPicture::editor);
    add_card(panel, {Action::players}, texts().together, texts().together_line, CardPicture::players);
    add_card(panel, {Action::watch_autopilot}, texts().autopilot, texts().autopilot_line,
             CardPicture::autopilot);
  }
};

}  // namespace

ScreenPtr cards_screen(Session& session) { return std::make_unique<Cards>(session); }

}  // namespace wingbeat::game
