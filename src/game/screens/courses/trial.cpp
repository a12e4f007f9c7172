// The editor's "Try". It has a round of its own, which never reaches the records or the host.
#include <string>
#include <utility>
#include <vector>

#include "game/screens/courses/courses.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

using ui::Key;

class Trial : public Screen {
 public:
  Trial(const Model& model, editor::TrialStart start)
      : Screen(model), start_(std::move(start)), round_(start_.run) {
    round_.seek(start_.tick);
  }
  /// The result is a screen of its own, so that the last flaps press none of its buttons.
  Trial(const Model& model, editor::TrialStart start, present::Round ended)
      : Screen(model), start_(std::move(start)), round_(std::move(ended)), state_(State::over) {}

  State state() const override { return state_; }
  const present::Round& round() const override { return round_; }
  int speed_percent() const override {
    return state_ == State::ready && !round_.waiting() ? 0 : preferences.get(profile::Setting::speed);
  }

  void lay_out(ui::Layout& layout) override {
    if (state_ == State::over)
      add_result(layout);
    else
      layout.bar_buttons({build_button()});
    layout.bar_score(tr("Score"), round_.world().score);
    layout.bar_label(tr("Try"));
    if (state_ != State::ready) return;
    ui::Rows rows = layout.rows();
    rows.tag(flap_hint(*this, false));
    layout.stack(rows, layout.bar_bottom() + 8, layout.size().height);
    // Its words also tell why the bird is in mid-course.
    ui::Rows tray = layout.rows();
    tray.buttons({from_start_button()});
    layout.tray(tray, ui::column_width);
  }

  bool wants_key(Key key) const override {
    return key == Key::escape || key == Key::cancel || Screen::wants_key(key);
  }

  bool press(const ui::Press& press) override {
    if (press.key == Key::escape || press.key == Key::pause ||
        (press.key == Key::cancel && state_ != State::playing))
      screens.pop();
    else if (press.key == Key::restart)
      screens.replace(trial_screen(*this, start_));
    else
      Screen::press(press);
    return true;
  }

  void flap(int player) override {
    if (state_ == State::over) return Screen::flap(player);
    state_ = State::playing;
    round_.start();
    round_.flap();
  }

  void pause() override {
    if (state_ == State::playing && round_.in_flight()) state_ = State::ready;
  }

  void tick() override {
    constexpr int ticks_to_result = sim::ticks_per_second / 2;
    const present::Step step = round_.step();
    play_sounds(outbox, step);
    if (step.scored) screens.lay_out_again();
    if (state_ == State::playing && round_.world().over() && ++ticks_since_end_ > ticks_to_result)
      screens.replace(std::make_unique<Trial>(static_cast<const Model&>(*this), start_, round_));
  }

 private:
  ui::Button build_button() {
    return {tr("Keep building"), Icon::pencil, [this] { screens.pop(); }};
  }

  ui::Button from_start_button() {
    if (start_.tick == 0) return {};
    return {tr("From the start"), Icon::rewind,
            [this] { screens.replace(trial_screen(*this, {{.course = start_.run.course}})); }};
  }

  void add_result(ui::Layout& layout) {
    const ui::Button again{tr("Try again"), Icon::restart,
                           [this] { screens.replace(trial_screen(*this, start_)); }};
    // A friend gets the flight to race, unless the proof flew the first part of it.
    const ui::Button pass_on{tr("Share"), Icon::share, [this] {
                               share_if_passable(*this, start_.tick == 0
                                                            ? round_.run()
                                                            : replay::Run{.course = start_.run.course});
                             }};
    const bool finished = round_.world().finished;
    ui::Panel panel = layout.panel();
    panel.head(from(Detail::medium)).heading(finished ? tr("Finished!") : tr("Game Over"));
    panel.buttons(finished ? std::vector{build_button(), pass_on, again}
                           : std::vector{again, build_button(), from_start_button()});
    show_beside_bird(layout, panel, round_);
  }

  editor::TrialStart start_;
  present::Round round_;
  State state_ = State::ready;
  int ticks_since_end_ = 0;
};

}  // namespace

ScreenPtr trial_screen(const Model& model, const editor::TrialStart& start) {
  return std::make_unique<Trial>(model, start);
}

}  // namespace wingbeat::game
