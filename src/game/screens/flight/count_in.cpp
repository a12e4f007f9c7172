// Three, two, one: after a pause, before practice, and before a round of several players.
#include <algorithm>
#include <string>
#include <utility>

#include "game/screens/flight/in_flight.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"
#include "pilot/survival.hpp"

namespace wingbeat::game {
namespace {

constexpr int beats = 3;
/// A flap this close to the end was meant for the flight.
constexpr ui::Microseconds early_flap = 150 * ui::millisecond;
/// A bird that would crash within a person's reaction time is held at "Go" until it flaps, but no longer than
/// this.
constexpr ui::Microseconds longest_go = 750 * ui::millisecond;
constexpr int reaction_ticks = sim::ticks_per_second * 3 / 10;

class CountIn : public InFlight {
 public:
  using InFlight::InFlight;

  bool animating() const override { return true; }
  std::string summary() override { return std::to_string(beats); }

  void lay_out(ui::Layout& layout) override {
    InFlight::lay_out(layout);
    add_countdown(layout, count_ > 0 ? "" : tr("Go!"), count_ > 0 ? std::to_string(count_) : "");
  }

  void flap(int player) override {
    if (age < beats * beat_ - early_flap) return;
    series.flap(player);
    waits_for_flap_ = false;
  }

  void update() override {
    const int count = std::max(0, beats - static_cast<int>(age / beat_));
    if (std::exchange(count_, count) != count) {
      outbox.play(count > 0 ? present::Cue::button : present::Cue::point);
      screens.lay_out_again();
    }
    if (count == 0 && (!waits_for_flap_ || age >= beats * beat_ + longest_go))
      screens.replace(flying_screen(*this, true));
  }

 private:
  /// Several players need longer to find their birds.
  ui::Microseconds beat_ = (round().solo() ? 400 : 650) * ui::millisecond;
  int count_ = beats;
  bool waits_for_flap_ = round().solo() && !round().flap_is_waiting() &&
                         pilot::crashes_without_flap(round().world(), reaction_ticks);
};

}  // namespace

ScreenPtr count_in_screen(const Model& model) { return std::make_unique<CountIn>(model); }

}  // namespace wingbeat::game
