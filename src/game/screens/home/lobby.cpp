// Two to four players join, each by their own button.
#include <algorithm>
#include <bitset>

#include "game/player_buttons.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

class Lobby : public Screen {
 public:
  using Screen::Screen;

  State state() const override { return State::ready; }

  void lay_out(ui::Layout& layout) override {
    ui::Rows choices = layout.rows();
    choices.control_row().button({tr("Back"), Icon::left, [this] { series.set_players(1); }}, 100);
    choices.stepper(tr("2-4 players"), tr.plural("{count} player", "{count} players", players()),
                    [this](int direction) {
                      joined_.reset();
                      series.set_players(2 + wrapped(players() - 2 + direction, max_players - 1));
                    });
    const int bottom = layout.tray_top(choices);
    const int room = bottom - layout.bar_bottom();

    const bool touch = host.device == ui::Device::touch;
    const std::string invitation = touch ? tr("Tap your side to join") : tr("Press your button to join");
    const bool invites_above_cards = room >= ui::tag_height + player_card_height + 4;
    ui::Rows cards = layout.rows();
    if (invites_above_cards) {
      cards.tag(invitation);
      cards.row(4);
    }
    // Each card lies in the strip of the UI that is its player's to tap.
    cards.row(std::min(player_card_height, room));
    for (int player = 0; player < players(); ++player) {
      ui::Widget& card = add_player_card(cards, player, tr);
      if (!touch) card.note = button_name(player, host.device);
      card.on = joined_[player];
    }
    const int top = std::min(below_hovering_bird(layout) + 28, bottom - cards.height());
    add_title(layout, "", top);
    layout.stack(cards, top, bottom, layout.size().width);
    layout.tray(choices, 272);
    add_usual_bar(layout, *this);
    if (!invites_above_cards) layout.bar_label(invitation);
  }

  /// Up may be a player's own button.
  bool wants_key(ui::Key key) const override {
    return key == ui::Key::escape ||
           (key == ui::Key::up && player_of({.device = host.device, .key = key}, players(), 1));
  }

  bool press(const ui::Press& press) override {
    if (press.key != ui::Key::escape) return Screen::press(press);
    series.set_players(1);
    return true;
  }

  void flap(int player) override {
    if (!joined_[player]) {
      outbox.play(present::Cue::point);
      outbox.announce(tr("Player {number}", {{"number", player + 1}}) + " " + tr("Ready"));
    }
    joined_.set(player);
    for (int other = 0; other < players(); ++other) {
      if (!joined_[other]) return;
    }
    screens.replace(count_in_screen(*this));
  }

  void update() override {
    if (home_of(series) != Home::lobby) go_home(*this);
  }

 private:
  int players() const { return round().players(); }

  std::bitset<max_players> joined_;
};

}  // namespace

ScreenPtr lobby_screen(const Model& model) { return std::make_unique<Lobby>(model); }

}  // namespace wingbeat::game
