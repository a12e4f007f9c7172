// The editor's "Try". It has a round of its own, which never reaches the records or the host.
#include <string>
#include <utility>

#include "game/screens/courses/courses.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

using ui::Key;

class Trial : public Screen {
 public:
  Trial(const Model& model, editor::TrialStart start, int here)
      : Screen(model), start_(std::move(start)), here_(here), round_(start_.run) {
    round_.seek(start_.tick);
  }
  /// The result is a screen of its own, so that the last flaps press none of its buttons.
  Trial(const Model& model, editor::TrialStart start, int here, present::Round ended)
      : Screen(model), start_(std::move(start)), here_(here), round_(std::move(ended)), state_(State::over) {}

  State state() const override { return state_; }
  const present::Round& round() const override { return round_; }
  int speed_percent() const override {
    return state_ == State::ready && !round_.waiting() ? 0 : preferences.speed();
  }

  void lay_out(ui::Layout& layout) override {
    if (state_ == State::over)
      add_result(layout);
    else
      layout.bar_buttons({build_button()});
    layout.bar_score(tr("Score"), round_.world().score);
    layout.bar_label(is_part() ? tr("A part") : tr("Try"));
    if (state_ != State::ready) return;
    ui::Rows rows = layout.rows();
    rows.tag(flap_hint(*this, false));
    layout.stack(rows, layout.bar_bottom() + 8, layout.size().height);
    ui::Rows tray = layout.rows();
    tray.buttons({other_start_button()});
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
      begin_at(start_);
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
    const present::TickEvents events = round_.step();
    play_sounds(outbox, events);
    if (events.scored) screens.lay_out_again();
    if (state_ == State::playing && round_.world().over() && ++ticks_since_end_ > ticks_to_result)
      screens.replace(std::make_unique<Trial>(model(), start_, here_, round_));
  }

 private:
  ui::Button build_button() {
    return {tr("Keep building"), Icon::pencil, [this] { screens.pop(); }};
  }

  bool is_part() const { return start_.tick > 0; }

  void begin_at(const editor::TrialStart& start) {
    screens.replace(std::make_unique<Trial>(model(), start, here_));
  }

  ui::Button other_start_button() {
    const sim::Course& course = start_.run.course;
    if (is_part())
      return {tr("From the start"), Icon::rewind, [this, course] { begin_at({{.course = course}}); }};
    if (here_ < course.made->obstacles().front().x) return {};
    return {tr("From where I was"), Icon::forward, [this, course] {
              begin_at(editor::trial_start(course, editor::LiveProof().decide(course), here_));
            }};
  }

  void add_result(ui::Layout& layout) {
    const ui::Button again{tr("Try again"), Icon::restart, [this] { begin_at(start_); }};
    const ui::Button pass_on{tr("Share"), Icon::share, [this] {
                               replay::Run flown = round_.run();
                               flown.speed = preferences.speed();
                               share_if_passable(*this, flown);
                             }};
    ui::Panel panel = layout.panel();
    if (!round_.world().finished) {
      panel.head(from(Detail::medium)).heading(tr("Game Over"));
      // A part begins with the proof's flaps, so it is not the maker's own run.
      panel.buttons({again, build_button(), is_part() ? ui::Button{} : pass_on, other_start_button()});
    } else if (is_part()) {
      panel.head(from(Detail::minimal)).caption(tr("You flew a part of the course."));
      panel.buttons({other_start_button(), build_button(), again});
    } else {
      panel.head(from(Detail::medium)).heading(tr("Finished!"));
      panel.buttons({build_button(), pass_on, again});
    }
    show_beside_bird(layout, panel, round_);
  }

  editor::TrialStart start_;
  int here_;  ///< The world's column at which the maker was looking.
  present::Round round_;
  State state_ = State::ready;
  int ticks_since_end_ = 0;
};

}  // namespace

ScreenPtr trial_screen(const Model& model, const sim::Course& course, int here) {
  return std::make_unique<Trial>(model, editor::TrialStart{{.course = course}}, here);
}

}  // namespace wingbeat::game
