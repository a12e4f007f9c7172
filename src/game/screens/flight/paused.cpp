// Restart stays in the bar, where it is in flight: a stray flap must not be able to end the round.
#include <algorithm>

#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"
#include "pilot/survival.hpp"

namespace wingbeat::game {
namespace {

class Paused : public Screen {
 public:
  explicit Paused(const Model& model) : Screen(model) { series.pause_round(); }

  State state() const override { return State::paused; }

  void lay_out(ui::Layout& layout) override {
    ui::Panel panel = layout.panel();
    panel.head(from(Detail::medium)).heading(tr("Paused"));
    panel.head({Detail::minimal, Detail::low}).caption(tr("Paused"));
    panel.foot().main_button({tr("Resume"), Icon::play, [this] { resume(); }});
    panel.foot(up_to(Detail::minimal)).icon_button(settings_button(*this));
    panel.foot(from(Detail::low)).buttons({settings_button(*this)});
    panel.foot(from(Detail::low)).icon_button(sound_button(*this));
    panel.foot().icon_button(fullscreen_button(*this));
    panel.foot(from(Detail::low)).buttons({map_button(*this)});
    show_beside_bird(layout, panel, round());
    layout.bar_buttons({restart_button(*this)});
    add_score(layout, *this);
  }

  bool press(const ui::Press& press) override {
    if (press.key != ui::Key::escape && press.key != ui::Key::pause && press.key != ui::Key::confirm)
      return Screen::press(press);
    resume();
    return true;
  }

  void resume() override {
    if (any_bird_can_survive()) return screens.replace(count_in_screen(*this));
    // A count-in would promise a chance that there is not.
    outbox.show_notice(tr("No flap could have saved that flight."));
    screens.replace(flying_screen(*this));
  }

 private:
  bool any_bird_can_survive() const {
    constexpr int look_ahead = sim::ticks_per_second * 6 / 10;
    return std::ranges::any_of(round().birds(), [](const present::AnimatedBird& bird) {
      return !bird.world().over() && pilot::can_survive(bird.world(), look_ahead);
    });
  }
};

}  // namespace

ScreenPtr paused_screen(const Model& model) { return std::make_unique<Paused>(model); }

}  // namespace wingbeat::game
