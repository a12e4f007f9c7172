// The half second between the last crash and the result, in which the coach thinks.
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

constexpr ui::Microseconds hold_time = 500 * ui::millisecond;

class Crashed : public Screen {
 public:
  explicit Crashed(Session& shared) : Screen(shared) {
    if (round().solo() && session.preferences.get(profile::Setting::coach) != 0)
      coach_.emplace(round().run());
  }

  State state() const override { return State::playing; }
  std::string summary() const override { return {}; }
  ui::Microseconds input_delay() const override { return hold_time; }
  void lay_out(ui::Layout& layout) const override { lay_out_flight(layout, session); }

  Transition handle(ui::Command command) override {
    return command.action == ui::Action::pause ? show_result() : Screen::handle(command);
  }

  Transition update() override { return age >= hold_time ? show_result() : Transition{}; }

  Transition tick() override {
    if (coach_ && !coach_->done()) coach_->think();
    return Screen::tick();
  }

 private:
  Transition show_result() {
    session.scorekeeper.report_result(round());
    return {Transition::Kind::replace,
            round().solo() ? game_over_screen(session, std::move(coach_)) : standings_screen(session)};
  }

  std::optional<pilot::Coach> coach_;
};

}  // namespace

ScreenPtr crashed_screen(Session& session) { return std::make_unique<Crashed>(session); }

}  // namespace wingbeat::game
