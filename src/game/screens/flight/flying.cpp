// The round itself.
#include <string>

#include "game/screens/flight/in_flight.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

/// How long "Go" stays after a count-in.
constexpr ui::Microseconds go_time = 400 * ui::millisecond;

class Flying : public InFlight {
 public:
  Flying(const Model& model, bool counted_in) : InFlight(model), says_go_(counted_in) {}

  std::string summary() override { return says_go_ ? tr("Go!") : tr("Flying"); }
  int speed_percent() const override { return round().run().speed; }

  void lay_out(ui::Layout& layout) override {
    InFlight::lay_out(layout);
    if (says_go_) add_countdown(layout, tr("Go!"));
  }

  void flap(int player) override { series.flap(player); }

  void update() override {
    if (!says_go_ || age < go_time) return;
    says_go_ = false;
    screens.lay_out_again();
  }

  void tick() override {
    const present::TickEvents events = series.step();
    play_sounds(outbox, events);
    if (events.scored && !series.practice()) outbox.send(Scored{round().world().score});
    if (events.scored || events.crashed || events.ghost_ended) screens.lay_out_again();
    if (!round().in_flight()) screens.replace(round_end_screen(*this));
  }

 private:
  bool says_go_;
};

}  // namespace

ScreenPtr flying_screen(const Model& model, bool counted_in) {
  if (model.series.round().waiting()) model.series.start_round();
  return std::make_unique<Flying>(model, counted_in);
}

}  // namespace wingbeat::game
