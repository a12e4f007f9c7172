// The round itself.
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

using ui::Action;
using Kind = Transition::Kind;

class Flying : public Screen {
 public:
  using Screen::Screen;

  State state() const override { return State::playing; }
  std::string summary() const override { return texts().started; }
  int speed_percent() const override { return round().run().speed; }
  void lay_out(ui::Layout& layout) const override { lay_out_flight(layout, session); }

  Transition handle(ui::Command command) override {
    if (command.action != Action::flap) return Screen::handle(command);
    session.series.round().flap(command.subject);
    return {};
  }

  Transition tick() override {
    const present::Step step = session.series.round().step();
    play_sounds(session.outbox, step);
    if (step.scored) session.outbox.send(Scored{round().world().score});
    if (!round().in_flight()) {
      session.series.finish_round();
      return {Kind::replace, crashed_screen(session)};
    }
    return {step.scored || step.crashed || step.ghost_crashed ? Kind::refresh : Kind::stay};
  }
};

}  // namespace

ScreenPtr flying_screen(Session& session) { return std::make_unique<Flying>(session); }

}  // namespace wingbeat::game
