// The round itself.
#include <string>

#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

using ui::Action;
using Kind = Transition::Kind;

/// How long "Go" stays after a count-in.
constexpr ui::Microseconds go_time = 400 * ui::millisecond;

class Flying : public Screen {
 public:
  Flying(Session& shared, bool counted_in) : Screen(shared), says_go_(counted_in) {}

  State state() const override { return State::playing; }
  std::string summary() const override { return says_go_ ? texts().go : texts().started; }
  int speed_percent() const override { return round().run().speed; }

  void lay_out(ui::Layout& layout) const override {
    lay_out_flight(layout, session);
    if (says_go_) add_countdown(layout, texts().go);
  }

  Transition handle(const ui::Command& command) override {
    if (command.action == Action::flap) session.series.round().flap(command.subject);
    return Screen::handle(command);
  }

  Transition update() override {
    if (!says_go_ || age < go_time) return {};
    says_go_ = false;
    return {Kind::refresh};
  }

  Transition tick() override {
    const present::Step step = session.series.round().step();
    play_sounds(session.outbox, step);
    if (step.scored && !session.series.practice()) session.outbox.send(Scored{round().world().score});
    if (!round().in_flight()) {
      session.series.finish_round();
      return {Kind::replace, round_end_screen(session)};
    }
    return {step.scored || step.crashed || step.ghost_ended ? Kind::refresh : Kind::stay};
  }

  void decorate_frame(present::Frame& frame) const override { show_practice_guide(frame, session.series); }

 private:
  bool says_go_;
};

}  // namespace

ScreenPtr flying_screen(Session& session, bool counted_in) {
  return std::make_unique<Flying>(session, counted_in);
}

}  // namespace wingbeat::game
