// The end of one try in practice. One press goes again.
#include <utility>

#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

class PracticeOver : public Screen {
 public:
  PracticeOver(const Model& model, pilot::Coach coach) : Screen(model), coach_(std::move(coach)) {}

  State state() const override { return State::over; }

  void lay_out(ui::Layout& layout) override {
    const ui::Button again{tr("Practise again"), Icon::target, [this] { practise_again(); }};
    const ui::Button for_real = retry_button(*this, tr("Play for real"), Icon::play);
    ui::Panel panel = layout.panel();
    panel.head(from(Detail::medium)).heading(tr("Practice"));
    panel.body(from(Detail::minimal))
        .caption(got_past() ? tr("You got past!") : tr("Flap as the bird reaches each arrow."));
    panel.buttons(round().world().finished ? std::vector{for_real, again} : std::vector{again, for_real});
    show_beside_bird(layout, panel, round());
    layout.bar_buttons({fullscreen_button(*this), sound_button(*this)});
    layout.bar_label(tr("Practice"));
  }

 private:
  bool got_past() const {
    const std::vector<Point>& path = series.practice()->path;
    return path.empty() || round().world().bird.pixel().x >= path.back().x;
  }

  void practise_again() {
    // Whoever got past and crashed further on goes back to before that crash.
    if (got_past() && round().world().crash) return start_practice(*this, coach_);
    series.practise(*series.practice());
    screens.replace(count_in_screen(*this));
  }

  pilot::Coach coach_;
};

}  // namespace

ScreenPtr practice_over_screen(const Model& model, pilot::Coach coach) {
  return std::make_unique<PracticeOver>(model, std::move(coach));
}

}  // namespace wingbeat::game
