// Restart stays in the bar, where it is in flight: a stray flap must not be able to end the round.
#include <algorithm>

#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"
#include "pilot/survival.hpp"

namespace wingbeat::game {
namespace {

using assets::Icon;
using ui::Action;

class Paused : public Screen {
 public:
  Paused(Session& shared, bool asked_for) : Screen(shared), asked_for_(asked_for) {
    session.series.pause_round();
  }

  State state() const override { return State::paused; }
  /// One who did not ask for it flaps once more before they notice, and that may be 0.6 s later.
  ui::Microseconds input_delay() const override {
    return asked_for_ ? time_to_read_result : 700 * ui::millisecond;
  }

  void lay_out(ui::Layout& layout) const override {
    layout.panel(around_bird(round(), layout.viewport()), [&](ui::Panel& panel) {
      if (panel.detail >= ui::Detail::medium)
        panel.head.heading(texts().paused);
      else if (panel.detail > ui::Detail::buttons_only)
        panel.head.line(ui::Role::caption, texts().paused);
      panel.foot.main_button({Action::resume}, texts().resume, Icon::play);
      if (panel.detail < ui::Detail::low) {
        panel.foot.add_icon_button({Action::open_settings}, texts().settings, Icon::gear);
      } else {
        panel.foot.control_row();
        panel.foot.add_control(ui::Role::button, {Action::open_settings}, texts().settings, Icon::gear);
        show_if_muted(panel.foot.add_icon_button({Action::mute}, texts().sound, Icon::sound), session);
      }
      if (session.host.can_fullscreen)
        panel.foot.add_icon_button({Action::fullscreen}, texts().fullscreen, Icon::fullscreen);
    });
    layout.bar_button({Action::restart}, texts().restart, Icon::restart);
    add_score(layout, session);
  }

  ui::Command command_for(const ui::Press& press) const override {
    const bool resumes =
        press.key == ui::Key::escape || press.key == ui::Key::pause || press.key == ui::Key::confirm;
    return resumes ? ui::Command{Action::resume} : Screen::command_for(press);
  }

  Transition handle(const ui::Command& command) override {
    if (command.action != Action::resume && command.action != Action::flap) return Screen::handle(command);
    if (any_bird_can_survive()) return {Transition::Kind::replace, count_in_screen(session)};
    // A count-in would promise a chance that there is not.
    session.outbox.show_notice(texts().past_saving);
    return start_flying();
  }

 private:
  bool any_bird_can_survive() const {
    constexpr int look_ahead = sim::ticks_per_second * 6 / 10;
    return std::ranges::any_of(round().birds(), [](const present::AnimatedBird& bird) {
      return !bird.world().over() && pilot::can_survive(bird.world(), look_ahead);
    });
  }

  bool asked_for_;
};

}  // namespace

ScreenPtr paused_screen(Session& session, bool asked_for) {
  return std::make_unique<Paused>(session, asked_for);
}

}  // namespace wingbeat::game
