// The bird hovers until the first flap.
#include <algorithm>
#include <string>

#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

constexpr int hint_height = 28;
constexpr int tray_width = 232;

class Start : public Screen {
 public:
  using Screen::Screen;

  State state() const override { return State::ready; }

  void lay_out(ui::Layout& layout) override {
    // In a low box, the bottom is where Game Over has its main button.
    const bool way_out_in_bar =
        layout.size_class() <= ui::SizeClass::low && layout.viewport().shrinks_scene();
    ui::Rows tray = layout.rows();
    if (!way_out_in_bar) tray.buttons({way_out()});
    const int hint_top = std::min(below_hovering_bird(layout), layout.tray_top(tray) - hint_height);
    add_title(layout, course_name(*this), hint_top);
    layout.stack(tags(layout), hint_top, layout.tray_top(tray));
    layout.tray(tray, tray_width);

    add_usual_bar(layout, *this);
    layout.bar_buttons({{tr("Records"), Icon::trophy, [this] { screens.push(records_screen(*this)); }},
                        course_button(*this),
                        way_out_in_bar ? way_out() : ui::Button{}});
    layout.bar_label(tr("Best"), std::to_string(series.best()));
  }

  void flap(int /*player*/) override { screens.replace(flying_screen(*this)); }

  void update() override {
    if (home_of(series) != Home::start) go_home(*this);
  }

 private:
  /// The one button that leads to anything else.
  ui::Button way_out() {
    if (series.racing()) return leave_race_button(*this);
    return if_free_to_leave(*this,
                            {tr("Ways to play"), Icon::cards, [this] { screens.push(cards_screen(*this)); }});
  }

  ui::Rows tags(const ui::Layout& layout) const {
    ui::Rows rows = layout.rows();
    rows.row(hint_height);
    if (const std::string hint = flap_hint(*this, focused != 0); !hint.empty())
      rows.add({.style = ui::Style::tag, .label = hint});
    rows.row(4);
    if (const std::string hint = zone_hint(series.course(), tr); !hint.empty()) rows.tag(hint);
    if (const auto& made = series.course().made; made && !made->dragonflies().empty())
      rows.tag(
          tr("Dragonflies: {caught} of {total}", {{"caught", 0}, {"total", made->dragonflies().size()}}));
    const present::Flock& flock = round().flock();
    if (flock.ranked() > flock.size()) {
      rows.tag(tr.plural("The best {count} of {total} flies with you",
                         "The best {count} of {total} fly with you", flock.size(),
                         {{"total", flock.ranked()}}));
    } else if (flock.size() > 1) {
      rows.tag(tr.plural("You race {count} bird", "You race {count} birds", flock.size()));
    }
    if (const replay::Run* to_beat = flock.worth_beating())
      rows.fact(tr("Score to beat"), present::score_text(*to_beat));
    present::add_speed_if_slowed(rows, tr("Game speed"), round().run());
    if (series.on_daily_course()) add_daily_facts(rows, *this);
    return rows;
  }
};

}  // namespace

ScreenPtr start_screen(const Model& model) { return std::make_unique<Start>(model); }

}  // namespace wingbeat::game
