// What a friend's link opens. It has to explain itself to someone who has never seen the game.
#include "base/strings.hpp"
#include "game/screens/course_names.hpp"
#include "game/screens/making.hpp"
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
  bool space_flaps() const override { return true; }

  void lay_out(ui::Layout& layout) const override {
    const replay::Run* rival = round().flock().to_beat();
    if (!rival) return;
    // The pale bird hovers above the player's.
    Rect birds = around_bird(round(), layout.viewport());
    birds = {birds.left, birds.top - 12, birds.width, birds.height + 12};
    layout.panel(birds, [&](ui::Panel& panel) { fill(panel, *rival); });
    if (!ui::has_room_beside_bird(layout.viewport()) && layout.lift() == 0)
      add_title(layout, texts().rule, layout.viewport().to_ui(birds).top);
    add_window_buttons(layout, session);
    layout.bar_button({Action::open_settings}, texts().settings, Icon::gear);
    if (rival->course.made) layout.bar_button({Action::open_course}, editor_texts().this_course, Icon::flag);
    layout.bar_label(texts().to_beat, std::to_string(rival->result.score));
  }

  Transition handle(const ui::Command& command) override {
    if (command.action == Action::daily) {
      session.series.choose_daily();
      return go_home();
    }
    if (const replay::Run* rival = round().flock().to_beat(); rival && command.action == Action::watch)
      return {Transition::Kind::push, replay_screen(session, *rival, false)};
    if (command.action != Action::flap) return Screen::handle(command);
    if (session.series.course().made && !session.host.fixed_course && !journey_index(session))
      keep_course(session, session.series.course());
    return start_flying();
  }

  Transition update() override { return is_new_challenge(session.series) ? Transition{} : go_home(); }

 private:
  /// Whether this is the daily course of another day.
  bool old_day() const { return session.series.daily_day() && !session.series.on_daily_course(); }

  void fill(ui::Panel& panel, const replay::Run& rival) const {
    if (panel.detail >= Detail::medium) panel.head.heading(texts().challenge);
    if (panel.detail >= Detail::low) {
      const bool unbeatable = rival.course.made && rival.result.score == rival.course.made->full_score();
      panel.body.paragraph(text::fill(unbeatable ? texts().perfect_story : texts().challenge_story,
                                      std::to_string(rival.result.score)));
      if (session.series.daily_day())
        panel.body.line(Role::caption, course_name(session)).icon = Icon::calendar;
      present::add_speed_if_slowed(panel.body, Role::field, texts().rival_speed, rival);
      present::add_speed_if_slowed(panel.body, Role::field, texts().speed, round().run());
    } else if (panel.detail == Detail::minimal) {
      panel.body.line(Role::caption, texts().to_beat, present::score_text(rival));
    }
    // A gamepad's A uses the control with the focus.
    const bool hint_holds = session.host.device != ui::Device::gamepad || !has_focused_control;
    panel.foot.main_button({Action::flap}, hint_holds ? flap_hint(session.host, texts()) : texts().challenge,
                           Icon::play);
    if (old_day() && panel.detail >= Detail::low && !session.host.fixed_course) {
      panel.foot.control_row();
      panel.foot.add_control(Role::button, {Action::daily}, texts().fly_todays, Icon::calendar);
    }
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
