// What a friend's link opens. It has to explain itself to someone who has never seen the game.
#include "base/strings.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

using assets::Icon;
using ui::Action;
using ui::Detail;
using ui::Role;

class Challenge : public Screen {
 public:
  using Screen::Screen;

  State state() const override { return State::ready; }

  void lay_out(ui::Layout& layout) const override {
    const replay::Run* rival = round().flock().to_beat();
    if (!rival) return;
    // The pale bird hovers above the player's.
    Rect birds = around_bird(round(), layout.viewport());
    birds = {birds.left, birds.top - 12, birds.width, birds.height + 12};
    layout.panel(birds, [&](ui::Panel& panel) { fill(panel, *rival); });
    if (!ui::has_room_beside_bird(layout.viewport()) && layout.lift() == 0)
      add_title(layout, texts().rule, layout.viewport().to_picture(birds).top);
    add_window_buttons(layout, session);
    layout.bar_button({Action::open_settings}, texts().settings, Icon::gear);
    layout.bar_label(texts().to_beat, std::to_string(rival->result.score));
  }

  Transition handle(ui::Command command) override {
    if (command.action == Action::leave_race) session.series.leave_race();
    if (const replay::Run* rival = round().flock().to_beat(); rival && command.action == Action::watch)
      return {Transition::Kind::push, replay_screen(session, *rival, false)};
    return command.action == Action::flap ? start_flying() : Screen::handle(command);
  }

  Transition update() override { return round().flock().challenger() ? Transition{} : go_home(); }

 private:
  void fill(ui::Panel& panel, const replay::Run& rival) const {
    if (panel.detail >= Detail::medium) panel.head.heading(texts().challenge);
    if (panel.detail >= Detail::low) {
      panel.body.paragraph(text::fill(texts().challenge_story, std::to_string(rival.result.score)));
      present::add_speed_if_slowed(panel.body, Role::field, texts().rival_speed, rival);
      present::add_speed_if_slowed(panel.body, Role::field, texts().speed, round().run());
    } else if (panel.detail == Detail::minimal) {
      panel.body.line(Role::caption, texts().to_beat, present::score_text(rival));
    }
    panel.foot.main_button({Action::flap}, flap_hint(session.host, texts()), Icon::play);
    if (panel.detail == Detail::full) {
      panel.foot.control_row();
      panel.foot.add_control(Role::button, {Action::watch}, texts().watch_replay, Icon::eye);
      panel.foot.add_control(Role::button, {Action::leave_race}, texts().leave_race, Icon::close);
    } else {
      panel.foot.add_icon_button({Action::leave_race}, texts().leave_race, Icon::close);
    }
  }
};

}  // namespace

ScreenPtr challenge_screen(Session& session) { return std::make_unique<Challenge>(session); }

}  // namespace wingbeat::game
