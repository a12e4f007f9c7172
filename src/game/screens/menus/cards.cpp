// The one place to choose what to play: a card for each way.
#include <string>
#include <utility>

#include "game/journey_progress.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"
#include "sim/seeds.hpp"

namespace wingbeat::game {
namespace {

using assets::CardPicture;

class Cards : public Screen {
 public:
  using Screen::Screen;

  State state() const override { return State::menu; }
  std::string summary() override { return tr("Ways to play"); }

  void lay_out(ui::Layout& layout) override {
    ui::Panel panel = layout.panel();
    // On a phone held sideways, two narrower columns show every card at once.
    panel.least_column_width = 228;
    panel.menu_title(tr("Ways to play"), back_button(*this));
    const auto card = [&](ui::Widget widget, ui::Action action) {
      widget.role = ui::Role::button;
      panel.body().control_row({45, 45, 45, 45, 52}).add(std::move(widget), std::move(action));
    };

    card({.label = tr("Journey"),
          .value = tr("Stars {stars}", {{"stars", JourneyProgress(profile.records()).total}}),
          .note = tr("32 courses, easy to fierce"),
          .art = CardPicture::journey,
          .on = series.journey_index().has_value()},
         [this] { screens.push(journey_map_screen(*this)); });
    for (sim::Mode mode = 0; mode < sim::mode_count; ++mode) {
      card({.label = text::mode_name(tr, mode),
            .value = best_text(table_of(mode).top[0].score),
            .note = text::mode_description(tr, mode),
            .art = static_cast<CardPicture>(sim::modes[mode].style),
            .on = mode == series.course().mode && !series.course().made && !series.on_daily_course()},
           [this, mode] {
             series.choose_mode(mode);
             go_home(*this);
           });
    }
    card({.label = tr("Daily course"),
          .value = best_text(table_of(preferences.mode()).best_on(sim::daily_seed(host.date.course_day()))),
          .note = tr("The same for all today"),
          .art = CardPicture::daily,
          .on = series.on_daily_course()},
         [this] {
           series.choose_daily();
           go_home(*this);
         });
    card({.label = tr("Make a course"),
          .note = profile.courses().empty() ? tr("Build it, fly it, send it") : tr("My courses"),
          .art = CardPicture::editor},
         [this] { screens.push(library_screen(*this)); });
    card({.label = tr("2-4 players"), .note = tr("One button each"), .art = CardPicture::players}, [this] {
      series.set_players(2);
      go_home(*this);
    });
    card({.label = tr("Autopilot"), .note = tr("Watch how it is done"), .art = CardPicture::autopilot},
         [this] { screens.replace(replay_screen(*this, {.course = series.course()}, false)); });
    // A copy on the Home Screen has no address bar, and a finger has no Ctrl+V.
    if (host.can_paste && host.device == ui::Device::touch) {
      const ui::Button paste{tr("Paste a link"), Icon::copy, [this] { outbox.send(PasteWanted{}); }};
      panel.head(up_to(Detail::minimal)).icon_button(paste);
      panel.foot(from(Detail::low)).buttons({paste});
    }
    layout.show(panel);
  }

 private:
  std::string best_text(int score) const { return tr("Best") + " " + std::to_string(score); }

  const profile::ScoreTable& table_of(sim::Mode mode) const {
    const int speed = preferences.speed();
    return profile.records().table({sim::newest_ruleset().version, mode, speed});
  }
};

}  // namespace

ScreenPtr cards_screen(const Model& model) { return std::make_unique<Cards>(model); }

}  // namespace wingbeat::game
