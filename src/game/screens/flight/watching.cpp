// A replay or the autopilot. It has a round of its own, which never reaches the records.
#include <algorithm>

#include "base/strings.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"
#include "pilot/autopilot.hpp"

namespace wingbeat::game {
namespace {

using ui::Key;

class Watching : public Screen {
 public:
  Watching(const Model& model, const replay::Run& run, bool players_own)
      : Screen(model), round_(run), players_own_(players_own) {
    if (round_.waiting()) autopilot_.emplace();
    round_.start();
  }

  State state() const override { return State::watching; }
  const present::Round& round() const override { return round_; }
  int speed_percent() const override { return paused_ ? 0 : round_.run().speed * rate_ / 100; }
  std::string summary() override { return autopilot_ ? tr("Autopilot") : tr("Replay"); }

  void lay_out(ui::Layout& layout) override {
    add_controls(layout);
    layout.bar_buttons(
        {back_button(*this, Icon::close), players_own_ ? share_button(*this, round_.run()) : ui::Button{}});
    layout.bar_score(tr("Score"), round_.world().score);
    layout.bar_label(summary());
    ui::Rows tags = layout.rows();
    present::add_speed_if_slowed(tags, tr("Game speed"), round_.run());
    layout.stack(tags, layout.bar_bottom() + 2, layout.size().height);
  }

  bool press(const ui::Press& press) override {
    const bool ended = autopilot_ || round_.world().over();
    if (press.key == Key::left || press.key == Key::right)
      skip(press.key == Key::left ? -1 : 1);
    else if (press.key == Key::up)
      step_rate(1);
    else if (press.key == Key::restart)
      seek(0);
    else if (press.key == Key::escape || press.key == Key::cancel || (ended && press.key != Key::pause))
      screens.pop();
    else
      toggle_pause();
    return true;
  }

  void pause() override { paused_ = true; }

  void resume() override {
    if (round_.bird().at_rest()) seek(0);
    paused_ = false;
  }

  void tick() override {
    if (autopilot_ && round_.in_flight() && autopilot_->wants_flap(round_.world())) round_.flap();
    const present::TickEvents events = round_.step();
    play_sounds(outbox, events);
    paused_ = round_.bird().at_rest();
    if (events.scored || paused_) screens.lay_out_again();
  }

  void decorate_frame(present::Frame& frame) const override {
    if (!autopilot_)
      frame.motion.progress = static_cast<int>(std::int64_t{round_.world().tick} * fraction_one / length());
  }

 private:
  int length() const { return round_.run().result.ticks; }
  void toggle_pause() { paused_ ? resume() : pause(); }
  void skip(int direction) { seek(round_.world().tick + direction * 5 * sim::ticks_per_second); }

  void seek(std::int64_t tick) {
    if (!autopilot_) round_.seek(static_cast<int>(std::clamp<std::int64_t>(tick, 0, length())));
  }

  void step_rate(int direction) {
    constexpr int slowest = 50;
    constexpr int fastest = 200;
    const int rate = direction > 0 ? rate_ * 2 : rate_ / 2;
    rate_ = rate > fastest ? slowest : rate < slowest ? fastest : rate;
  }

  void add_controls(ui::Layout& layout) {
    constexpr int rate_width = 104;
    constexpr int least_slider = 120;
    const int button = std::max(ui::icon_button_width, layout.viewport().control_side);
    const int buttons_width = rate_width + button * (autopilot_ ? 1 : 3);
    // Where the tray lies on the field, a replay's keeps clear of the crash if there is room.
    const int bird_right = ui::right_of_bird(layout.viewport());
    const bool beside_bird = !autopilot_ &&
                             layout.row_of(sim::field_height) + button > layout.size().height &&
                             bird_right + rate_width + button + least_slider <= layout.size().width;
    const int left = beside_bird ? bird_right : 0;
    const int room = layout.size().width - left;
    // Two rows would hide too much of a low field.
    const bool one_row = room >= 2 * buttons_width || beside_bird || layout.viewport().shrinks_scene();
    const bool has_skips = !autopilot_ && room >= buttons_width + (one_row ? least_slider : 8);

    ui::Rows rows = layout.rows();
    rows.control_row(one_row || autopilot_ ? 36 : 24);
    if (!autopilot_) {
      rows.add({.role = ui::Role::slider, .label = tr("Position")},
               [this](int position) { seek(std::int64_t{length()} * position / ui::slider_end); });
      if (!one_row) rows.control_row();
    }
    if (has_skips) rows.icon_button({tr("Back 5 seconds"), Icon::rewind, [this] { skip(-1); }});
    rows.icon_button({paused_ ? tr("Resume") : tr("Pause"), paused_ ? Icon::play : Icon::pause,
                      [this] { toggle_pause(); }});
    if (has_skips) rows.icon_button({tr("Forward 5 seconds"), Icon::forward, [this] { skip(1); }});
    rows.stepper(
        tr("Playback speed"), percent(rate_), [this](int direction) { step_rate(direction); },
        one_row ? rate_width : 0);
    layout.tray(rows, autopilot_ ? buttons_width : buttons_width + (one_row ? 320 : 36), left);
  }

  present::Round round_;
  std::optional<pilot::Autopilot> autopilot_;
  bool players_own_;
  bool paused_ = false;
  int rate_ = 100;  ///< Percent.
};

}  // namespace

ScreenPtr replay_screen(const Model& model, const replay::Run& run, bool players_own) {
  return std::make_unique<Watching>(model, run, players_own);
}

}  // namespace wingbeat::game
