// The result of a round of several players, and their wins so far.
#include <string>

#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

class Standings : public Screen {
 public:
  explicit Standings(const Model& model) : Screen(model) { outbox.play(present::Cue::medal); }

  State state() const override { return State::over; }

  void lay_out(ui::Layout& layout) override {
    ui::Panel panel = layout.panel();
    panel.head(from(Detail::full)).heading(title());
    panel.head({Detail::minimal, Detail::medium}).caption(title());
    add_cards(panel.body(from(Detail::low)));
    add_wins(panel.body(from(Detail::medium)));
    panel.foot().main_button({tr("Play again"), Icon::play, [this] { play_again(); }});
    panel.foot().icon_button({tr("Back"), Icon::close, [this] {
                                series.next_course();
                                go_home(*this);
                              }});
    show_beside_bird(layout, panel, round());
    layout.bar_buttons({fullscreen_button(*this), sound_button(*this)});
  }

  /// The players' own keys and strips do nothing here, so that nobody skips the result for the others.
  bool press(const ui::Press& press) override {
    if (press.key == ui::Key::confirm) play_again();
    if (press.key == ui::Key::restart) restart();
    return press.key != ui::Key::escape;
  }

 private:
  std::string player_name(int player) const { return tr("Player {number}", {{"number", player + 1}}); }

  std::string title() const {
    const std::optional<int> winner = round().winner();
    if (!winner) return tr("A tie");
    return tr("{player} wins!", {{"player", player_name(*winner)}});
  }

  void add_cards(ui::Rows& rows) const {
    rows.row(player_card_height);
    for (int player = 0; player < round().players(); ++player) {
      ui::Widget& card = add_player_card(rows, player, tr);
      card.value = std::to_string(round().birds()[player].world().score);
      card.on = player == round().winner();
    }
  }

  void add_wins(ui::Rows& rows) const {
    rows.row(ui::line_height + 4);
    for (int player = 0; player < round().players(); ++player) {
      rows.add({.label = player_name(player) + ": " + tr("Wins"),
                .value = std::to_string(series.wins()[player]),
                .icon = Icon::trophy,
                .hides_label = true});
    }
  }

  void play_again() {
    const int players = round().players();
    series.next_course();
    // The same players need not join again.
    screens.reset(round().players() == players ? count_in_screen(*this) : home_screen(*this));
  }
};

}  // namespace

ScreenPtr standings_screen(const Model& model) { return std::make_unique<Standings>(model); }

}  // namespace wingbeat::game
