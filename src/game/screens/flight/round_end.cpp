// The moment between the end of a round and its result: the bird drops or lands, and the coach thinks.
#include <string>
#include <utility>

#include "game/screens/flight/in_flight.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

class RoundEnd : public InFlight {
 public:
  using InFlight::InFlight;

  std::string summary() override { return {}; }
  void pause() override { screens.replace(result()); }

  void update() override {
    if (age >= hold_time_) screens.replace(result());
  }

  void tick() override {
    if (round().solo() && !coach_.done()) coach_.think();
    series.step();
  }

 private:
  ScreenPtr result() {
    if (series.practice()) return practice_over_screen(*this, std::move(coach_));
    series.report_result();
    if (!round().solo()) return standings_screen(*this);
    const bool alone = round().flock().size() == 0 || round().flock().is_own_best();
    return alone && round().world().finished ? finished_screen(*this)
                                             : game_over_screen(*this, std::move(coach_));
  }

  /// A landing takes longer than a crash.
  ui::Microseconds hold_time_ = (round().world().finished ? 1100 : 500) * ui::millisecond;
  pilot::Coach coach_{round().run()};
};

}  // namespace

ScreenPtr round_end_screen(const Model& model) { return std::make_unique<RoundEnd>(model); }

}  // namespace wingbeat::game
