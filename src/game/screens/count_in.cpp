// Three, two, one: after a pause, and before a round of several players.
#include "base/strings.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

using ui::Action;

constexpr int beats = 3;
/// A flap this close to the end was meant for the flight.
constexpr ui::Microseconds early_flap = 150 * ui::millisecond;

class CountIn : public Screen {
 public:
  using Screen::Screen;

  State state() const override { return State::playing; }
  bool animating() const override { return true; }
  std::string summary() const override { return std::to_string(beats); }

  void lay_out(ui::Layout& layout) const override {
    constexpr int side = 64;
    lay_out_flight(layout, session);
    ui::Rows rows = layout.rows();
    rows.row(side);
    rows.add(ui::Role::countdown, {}, std::to_string(count_));
    layout.stack(rows, std::max(layout.bar_bottom(), layout.size().height / 5), layout.size().height, side);
  }

  Transition handle(ui::Command command) override {
    if (command.action == Action::flap && age >= beats * beat_ - early_flap)
      session.series.round().flap(command.subject);
    return Screen::handle(command);
  }

  Transition update() override {
    const int count = beats - static_cast<int>(age / beat_);
    if (count == count_) return {};
    count_ = count;
    session.outbox.play(present::Cue::button);
    return count > 0 ? Transition{Transition::Kind::refresh} : start_flying();
  }

 private:
  /// Several players need longer to find their birds.
  ui::Microseconds beat_ = (round().solo() ? 400 : 700) * ui::millisecond;
  int count_ = beats;
};

}  // namespace

ScreenPtr count_in_screen(Session& session) { return std::make_unique<CountIn>(session); }

}  // namespace wingbeat::game
