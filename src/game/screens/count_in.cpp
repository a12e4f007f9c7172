// Three, two, one: after a pause, before practice, and before a round of several players.
#include <algorithm>
#include <string>
#include <utility>

#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"
#include "pilot/survival.hpp"

namespace wingbeat::game {
namespace {

using ui::Action;

constexpr int beats = 3;
/// A flap this close to the end was meant for the flight.
constexpr ui::Microseconds early_flap = 150 * ui::millisecond;
/// A bird that would crash within a person's reaction time is held at "Go" until it flaps, but no longer than
/// this.
constexpr ui::Microseconds longest_go = 750 * ui::millisecond;
constexpr int reaction_ticks = sim::ticks_per_second * 3 / 10;

class CountIn : public Screen {
 public:
  using Screen::Screen;

  State state() const override { return State::playing; }
  bool animating() const override { return true; }
  std::string summary() const override { return std::to_string(beats); }

  void lay_out(ui::Layout& layout) const override {
    lay_out_flight(layout, session);
    add_countdown(layout, count_ > 0 ? "" : texts().go, count_ > 0 ? std::to_string(count_) : "");
  }

  Transition handle(const ui::Command& command) override {
    if (command.action == Action::flap && age >= beats * beat_ - early_flap) {
      session.series.round().flap(command.subject);
      waits_for_flap_ = false;
    }
    return Screen::handle(command);
  }

  Transition update() override {
    const int count = std::max(0, beats - static_cast<int>(age / beat_));
    const bool next_beat = std::exchange(count_, count) != count;
    if (next_beat) session.outbox.play(count > 0 ? present::Cue::button : present::Cue::point);
    if (count == 0 && (!waits_for_flap_ || age >= beats * beat_ + longest_go)) return start_flying(true);
    return {next_beat ? Transition::Kind::refresh : Transition::Kind::stay};
  }

  void decorate_frame(present::Frame& frame) const override { show_practice_guide(frame, session.series); }

 private:
  /// Several players need longer to find their birds.
  ui::Microseconds beat_ = (round().solo() ? 400 : 650) * ui::millisecond;
  int count_ = beats;
  bool waits_for_flap_ = round().solo() && !round().flap_is_waiting() &&
                         pilot::crashes_without_flap(round().world(), reaction_ticks);
};

}  // namespace

ScreenPtr count_in_screen(Session& session) { return std::make_unique<CountIn>(session); }

}  // namespace wingbeat::game
