// The result of a round of several players, and their wins so far.
#include "base/strings.hpp"
#include "game/press_guard.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

using assets::Icon;
using ui::Action;
using ui::Detail;
using ui::Role;

class Standings : public Screen {
 public:
  explicit Standings(Session& shared) : Screen(shared) { session.outbox.play(present::Cue::medal); }

  State state() const override { return State::over; }
  /// Those who are out may have been tapping for a while, and the winner deserves a moment.
  ui::Microseconds input_delay() const override { return PressGuard::longest_wait; }

  void lay_out(ui::Layout& layout) const override {
    layout.panel(around_bird(round(), layout.viewport()), [&](ui::Panel& panel) { fill(panel); });
    add_window_buttons(layout, session);
  }

  /// The players' own keys and strips do nothing here, so that nobody skips the result for the others.
  ui::Command command_for(const ui::Press& press) const override {
    if (press.key == ui::Key::confirm && !press.at) return {Action::flap};
    const ui::Command command = Screen::command_for(press);
    return command.action == Action::flap ? ui::Command{} : command;
  }

  Transition handle(const ui::Command& command) override {
    if (command.action == Action::leave_race) return Screen::handle({Action::next_course});
    if (command.action != Action::flap) return Screen::handle(command);
    const int players = round().players();
    session.series.next_course();
    // The same players need not join again.
    return round().players() == players ? Transition{Transition::Kind::reset, count_in_screen(session)}
                                        : go_home();
  }

 private:
  void fill(ui::Panel& panel) const {
    const std::optional<int> winner = round().winner();
    const std::string title =
        winner ? text::fill(texts().wins, text::fill(texts().player, std::to_string(*winner + 1)))
               : texts().tied;
    if (panel.detail == Detail::full)
      panel.head.heading(title);
    else if (panel.detail > Detail::buttons_only)
      panel.head.line(Role::caption, title);
    if (panel.detail >= Detail::low) {
      panel.body.row(ui::player_card_height);
      for (int player = 0; const present::AnimatedBird& bird : round().birds()) {
        ui::Widget& card = add_player_card(panel.body, player, texts());
        card.value = std::to_string(bird.world().score);
        card.on = player == winner;
        ++player;
      }
    }
    if (panel.detail >= Detail::medium) {
      panel.body.row(ui::line_height + 4);
      for (int player = 0; player < round().players(); ++player) {
        ui::Widget& wins =
            panel.body.add(Role::caption, texts().win_count, std::to_string(session.series.wins()[player]));
        wins.icon = Icon::trophy;
        wins.icon_only = true;
      }
    }
    panel.foot.main_button({Action::flap}, texts().play_again, Icon::play);
    panel.foot.add_icon_button({Action::leave_race}, texts().back, Icon::close);
  }
};

}  // namespace

ScreenPtr standings_screen(Session& session) { return std::make_unique<Standings>(session); }

}  // namespace wingbeat::game
