// The moment between the end of a round and its result: the bird drops or lands, and the coach thinks.
#include <string>
#include <utility>

#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

class RoundEnd : public Screen {
 public:
  using Screen::Screen;

  State state() const override { return State::playing; }
  std::string summary() const override { return {}; }
  ui::Microseconds input_delay() const override { return hold_time_; }
  void lay_out(ui::Layout& layout) const override { lay_out_flight(layout, session); }

  Transition handle(const ui::Command& command) override {
    return command.action == ui::Action::pause ? show_result() : Screen::handle(command);
  }

  Transition update() override { return age >= hold_time_ ? show_result() : Transition{}; }

  Transition tick() override {
    if (round().solo() && !coach_.done()) coach_.think();
    return Screen::tick();
  }

  void decorate_frame(present::Frame& frame) const override { show_practice_guide(frame, session.series); }

 private:
  Transition show_result() {
    if (session.series.practice())
      return {Transition::Kind::replace, practice_over_screen(session, std::move(coach_))};
    session.scorekeeper.report_result(round());
    const bool alone = round().solo() && (round().flock().size() == 0 || round().flock().is_own_best());
    if (alone && round().world().finished) return {Transition::Kind::replace, finished_screen(session)};
    return {Transition::Kind::replace,
            round().solo() ? game_over_screen(session, std::move(coach_)) : standings_screen(session)};
  }

  /// A landing takes longer than a crash.
  ui::Microseconds hold_time_ = (round().world().finished ? 1100 : 500) * ui::millisecond;
  pilot::Coach coach_{round().run()};
};

}  // namespace

ScreenPtr round_end_screen(Session& session) { return std::make_unique<RoundEnd>(session); }

}  // namespace wingbeat::game
