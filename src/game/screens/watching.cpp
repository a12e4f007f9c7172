// A replay or the autopilot. It has a round of its own, which never reaches the records.
#include "base/strings.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"
#include "pilot/autopilot.hpp"

namespace wingbeat::game {
namespace {

using assets::Icon;
using ui::Action;
using ui::Key;
using ui::Role;

class Watching : public Screen {
 public:
  /// For a run without flaps, the autopilot flies.
  Watching(Session& shared, const replay::Run& run, bool players_own)
      : Screen(shared), round_(run), players_own_(players_own) {
    if (round_.waiting()) autopilot_.emplace();
    round_.start();
  }

  State state() const override { return State::watching; }
  const present::Round& round() const override { return round_; }
  int speed_percent() const override { return paused_ ? 0 : round_.run().speed * rate_ / 100; }
  std::string summary() const override { return autopilot_ ? texts().autopilot : texts().replay; }

  void lay_out(ui::Layout& layout) const override {
    add_controls(layout);
    layout.bar_button({Action::back}, texts().back, Icon::close);
    if (players_own_ && round_.run().result.score > 0)
      layout.bar_button({Action::share}, texts().share, Icon::share);
    layout.bar_score(texts().score, round_.world().score);
    layout.bar_label(summary());
    ui::Rows tags = layout.rows();
    present::add_speed_if_slowed(tags, Role::tag, texts().speed, round_.run());
    layout.stack(tags, layout.bar_bottom() + 2, layout.size().height);
  }

  ui::Command command_for(const ui::Press& press) const override {
    switch (press.key) {
      case Key::left:
        return skip_back;
      case Key::right:
        return skip_forward;
      case Key::up:
        return {Action::playback_rate};
      case Key::restart:
        return {Action::seek, 0, 0};
      case Key::escape:
      case Key::cancel:
        return {Action::back};
      case Key::pause:
        return {Action::playback_pause};
      default:
        return {autopilot_ || round_.world().over() ? Action::back : Action::playback_pause};
    }
  }

  Transition handle(const ui::Command& command) override {
    constexpr int skip_ticks = 5 * sim::ticks_per_second;
    switch (command.action) {
      case Action::interrupt:
        return {Transition::Kind::pop};
      case Action::pause:
      case Action::resume:
      case Action::playback_pause:
        set_paused(command.action == Action::playback_pause ? !paused_ : command.action == Action::pause);
        break;
      case Action::playback_rate:
        step_rate(command.value);
        break;
      case Action::skip:
        seek(round_.world().tick + command.value * skip_ticks);
        break;
      case Action::seek:
        seek(static_cast<int>(std::int64_t{length()} * command.value / ui::timeline_end));
        break;
      default:
        break;
    }
    return Screen::handle(command);
  }

  Transition tick() override {
    if (autopilot_ && round_.in_flight() && autopilot_->wants_flap(round_.world())) round_.flap();
    const present::Step step = round_.step();
    play_sounds(session.outbox, step);
    paused_ = round_.bird().at_rest();
    return {step.scored || paused_ ? Transition::Kind::refresh : Transition::Kind::stay};
  }

  void decorate_frame(present::Frame& frame) const override {
    if (!autopilot_)
      frame.motion.progress = static_cast<int>(std::int64_t{round_.world().tick} * fraction_one / length());
  }

 private:
  static constexpr ui::Command skip_back{Action::skip, 0, -1};
  static constexpr ui::Command skip_forward{Action::skip, 1, 1};

  int length() const { return round_.run().result.ticks; }

  void seek(int tick) {
    if (!autopilot_) round_.seek(std::clamp(tick, 0, length()));
  }

  void set_paused(bool paused) {
    if (!paused && round_.bird().at_rest()) seek(0);
    paused_ = paused;
  }

  void step_rate(int direction) {
    constexpr int slowest = 50;
    constexpr int fastest = 200;
    const int rate = direction > 0 ? rate_ * 2 : rate_ / 2;
    rate_ = rate > fastest ? slowest : rate < slowest ? fastest : rate;
  }

  void add_controls(ui::Layout& layout) const {
    constexpr int rate_width = 104;
    constexpr int least_timeline = 120;
    const ui::Viewport& viewport = layout.viewport();
    const int button = std::max(44, viewport.control_side);
    const int buttons_width = rate_width + button * (autopilot_ ? 1 : 3);
    // In a low picture the tray lies on the field, so a replay's keeps clear of the crash if there is room.
    const bool on_field = viewport.to_ui({0, ui::ground_top, 0, 0}).top + button > layout.size().height;
    const bool beside_bird =
        !autopilot_ && on_field &&
        ui::right_of_bird(viewport) + rate_width + button + least_timeline <= layout.size().width;
    const int left = beside_bird ? ui::right_of_bird(viewport) : 0;
    const int room = layout.size().width - left;
    // Two rows would hide too much of it.
    const bool one_row = room >= 2 * buttons_width || beside_bird || viewport.shrinks_scene();
    const bool has_skips = !autopilot_ && room >= buttons_width + (one_row ? least_timeline : 8);
    ui::Rows rows = layout.rows();
    rows.control_row(one_row || autopilot_ ? 36 : 24);
    if (!autopilot_) {
      rows.add_control(Role::timeline, {Action::seek}, texts().position);
      if (!one_row) rows.control_row();
    }
    if (has_skips) rows.add_icon_button(skip_back, texts().seek_back, Icon::rewind);
    rows.add_icon_button({Action::playback_pause}, paused_ ? texts().resume : texts().pause,
                         paused_ ? Icon::play : Icon::pause);
    if (has_skips) rows.add_icon_button(skip_forward, texts().seek_forward, Icon::forward);
    rows.add_control(Role::bare_choice, {Action::playback_rate}, texts().playback_speed, Icon::none,
                     one_row ? rate_width : 0)
        .value = percent(rate_);
    layout.tray(rows, autopilot_ ? buttons_width : buttons_width + (one_row ? 320 : 36), left);
  }

  present::Round round_;
  std::optional<pilot::Autopilot> autopilot_;
  bool players_own_;
  bool paused_ = false;
  int rate_ = 100;  ///< Percent.
};

}  // namespace

ScreenPtr replay_screen(Session& session, const replay::Run& run, bool players_own) {
  return std::make_unique<Watching>(session, run, players_own);
}

ScreenPtr autopilot_screen(Session& session) {
  return replay_screen(session, {.course = session.series.round().run().course}, false);
}

}  // namespace wingbeat::game
