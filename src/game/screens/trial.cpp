// The editor's "Try". It has a round of its own, which never reaches the records or the host.
#include <array>
#include <string>
#include <utility>

#include "game/screens/making.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

using assets::Icon;
using ui::Action;
using ui::Key;
using ui::Role;
using Kind = Transition::Kind;

class Trial : public Screen {
 public:
  Trial(Session& shared, editor::TrialStart start)
      : Screen(shared), start_(std::move(start)), round_(start_.run) {
    round_.seek(start_.tick);
  }
  /// The result is a screen of its own, so that the last flaps press none of its buttons.
  Trial(Session& shared, editor::TrialStart start, present::Round ended)
      : Screen(shared), start_(std::move(start)), round_(std::move(ended)), state_(State::over) {}

  State state() const override { return state_; }
  const present::Round& round() const override { return round_; }
  bool space_flaps() const override { return state_ != State::over; }
  ui::Microseconds input_delay() const override { return state_ == State::over ? time_to_read_result : 0; }
  int speed_percent() const override {
    return state_ == State::ready && !round_.waiting() ? 0 : session.preferences.get(profile::Setting::speed);
  }

  void lay_out(ui::Layout& layout) const override {
    if (state_ == State::over) {
      layout.panel(around_bird(round_, layout.viewport()),
                   [&](ui::Panel& panel) { add_result(panel, layout); });
    } else {
      layout.bar_button({Action::back}, editor_texts().keep_building, Icon::pencil);
    }
    layout.bar_score(texts().score, round_.world().score);
    layout.bar_label(editor_texts().try_it);
    if (state_ != State::ready) return;
    ui::Rows rows = layout.rows();
    rows.line(Role::tag, flap_hint(session.host, texts()));
    layout.stack(rows, layout.bar_bottom() + 8, layout.size().height);
    if (start_.tick == 0) return;
    // Its words also tell why the bird is in mid-course.
    ui::Rows tray = layout.rows();
    tray.control_row();
    tray.add_control(Role::button, {Action::seek}, editor_texts().from_start, Icon::rewind);
    layout.tray(tray, ui::column_width);
  }

  ui::Command command_for(const ui::Press& press) const override {
    const bool leaves = press.key == Key::escape || press.key == Key::pause ||
                        (press.key == Key::cancel && state_ != State::playing);
    if (leaves) return {Action::back};
    return press.key == Key::restart ? ui::Command{Action::retry} : Screen::command_for(press);
  }

  Transition handle(const ui::Command& given) override {
    const ui::Command command =
        given.action == Action::flap && state_ == State::over ? ui::Command{buttons().front().action} : given;
    switch (command.action) {
      case Action::flap:
        state_ = State::playing;
        round_.start();
        round_.flap();
        return {};
      case Action::pause:
        if (state_ == State::playing && round_.in_flight()) state_ = State::ready;
        return {};
      case Action::retry:
        return {Kind::replace, trial_screen(session, start_)};
      case Action::seek:
        return {Kind::replace, trial_screen(session, {{.course = start_.run.course}})};
      case Action::share:
        // A friend gets the flight to race, unless the proof flew the first part of it.
        return share_proved(session,
                            start_.tick == 0 ? round_.run() : replay::Run{.course = start_.run.course});
      default:
        return Screen::handle(command);
    }
  }

  Transition tick() override {
    const present::Step step = round_.step();
    play_sounds(session.outbox, step);
    if (state_ == State::playing && round_.world().over() && ++ticks_since_end_ > ticks_to_result)
      return {Kind::replace, std::make_unique<Trial>(session, start_, round_)};
    return {step.scored ? Kind::refresh : Kind::stay};
  }

  Transition update() override { return session.host.fixed_course ? go_home() : Transition{}; }

 private:
  static constexpr int ticks_to_result = sim::ticks_per_second / 2;

  std::vector<Button> buttons() const {
    const Button again{Action::retry, texts().try_again, Icon::restart};
    const Button build{Action::back, editor_texts().keep_building, Icon::pencil};
    if (round_.world().finished) return {build, {Action::share, texts().share, Icon::share}, again};
    if (start_.tick == 0) return {again, build};
    return {again, build, {Action::seek, editor_texts().from_start, Icon::rewind}};
  }

  void add_result(ui::Panel& panel, const ui::Layout& layout) const {
    if (panel.detail >= ui::Detail::medium)
      panel.head.heading(round_.world().finished ? texts().finished : texts().game_over);
    add_buttons(panel, buttons(), layout.viewport());
  }

  editor::TrialStart start_;
  present::Round round_;
  State state_ = State::ready;
  int ticks_since_end_ = 0;
};

}  // namespace

ScreenPtr trial_screen(Session& session, const editor::TrialStart& start) {
  return std::make_unique<Trial>(session, start);
}

}  // namespace wingbeat::game
