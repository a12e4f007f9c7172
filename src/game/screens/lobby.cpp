// Two to four players join, each by their own button.
#include <bitset>

#include "base/strings.hpp"
#include "game/player_buttons.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

using assets::Icon;
using ui::Action;
using ui::Role;

class Lobby : public Screen {
 public:
  using Screen::Screen;

  State state() const override { return State::ready; }

  void lay_out(ui::Layout& layout) const override {
    ui::Rows choices = layout.rows();
    choices.control_row();
    choices.add_control(Role::button, {Action::back}, texts().back, Icon::left, 100);
    choices.add_control(Role::bare_choice, {Action::players}, texts().together).value =
        text::fill(texts().players, std::to_string(players()));
    const int bottom = layout.tray_top(choices);

    // Each card lies in the strip of the picture that is its player's to tap.
    const int room = bottom - layout.bar_bottom();
    ui::Rows cards = layout.rows();
    const char* invitation = session.host.device == ui::Device::touch ? texts().tap_here : texts().press_key;
    const bool invites_above_cards = room >= ui::tag_height + ui::player_card_height + 4;
    if (invites_above_cards) {
      cards.line(Role::tag, invitation);
      cards.row(4);
    }
    cards.row(std::min(ui::player_card_height, room));
    for (int player = 0; player < players(); ++player) {
      ui::Widget& card = add_player_card(cards, player, texts());
      if (session.host.device != ui::Device::touch)
        card.note = button_name(player, session.host.device, texts());
      card.on = joined_[player];
    }
    const int top = std::min(below_hovering_bird(layout) + 28, bottom - cards.height());
    add_title(layout, nullptr, top);
    layout.stack(cards, top, bottom, layout.size().width);
    layout.tray(choices, 272);
    add_window_buttons(layout, session);
    layout.bar_button({Action::open_settings}, texts().settings, Icon::gear);
    if (!invites_above_cards) layout.bar_label(invitation);
  }

  ui::Command command_for(const ui::Press& press) const override {
    return press.key == ui::Key::escape ? ui::Command{Action::back} : Screen::command_for(press);
  }

  Transition handle(const ui::Command& command) override {
    switch (command.action) {
      case Action::flap:
        return join(command.subject);
      case Action::players:
        joined_.reset();
        session.series.set_players((players() - 2 + command.value + max_players - 1) % (max_players - 1) + 2);
        return {};
      case Action::back:
        session.series.set_players(1);
        return {};
      default:
        return Screen::handle(command);
    }
  }

  Transition update() override { return round().solo() ? go_home() : Transition{}; }

 private:
  int players() const { return round().players(); }

  Transition join(int player) {
    if (!joined_[player]) {
      session.outbox.play(present::Cue::point);
      session.outbox.announce(text::fill(texts().player, std::to_string(player + 1)) + " " + texts().joined);
    }
    joined_.set(player);
    for (int other = 0; other < players(); ++other) {
      if (!joined_[other]) return {};
    }
    return {Transition::Kind::replace, count_in_screen(session)};
  }

  std::bitset<max_players> joined_;
};

}  // namespace

ScreenPtr lobby_screen(Session& session) { return std::make_unique<Lobby>(session); }

}  // namespace wingbeat::game
