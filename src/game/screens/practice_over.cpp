// The end of one try in practice. One press goes again.
#include <array>
#include <utility>

#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

using assets::Icon;
using ui::Action;

class PracticeOver : public Screen {
 public:
  PracticeOver(Session& shared, pilot::Coach coach) : Screen(shared), coach_(std::move(coach)) {}

  State state() const override { return State::over; }
  ui::Microseconds input_delay() const override { return time_to_read_result; }

  void lay_out(ui::Layout& layout) const override {
    const Button again{Action::practise, texts().practise_again, Icon::target};
    const Button for_real{Action::retry, texts().for_real, Icon::play};
    layout.panel(around_bird(round(), layout.viewport()), [&](ui::Panel& panel) {
      if (panel.detail >= ui::Detail::medium) panel.head.heading(texts().practice);
      if (panel.detail > ui::Detail::buttons_only)
        panel.body.line(ui::Role::caption, got_past() ? texts().got_past : texts().follow_marks);
      add_buttons(panel, round().world().finished ? std::array{for_real, again} : std::array{again, for_real},
                  layout.viewport());
    });
    add_window_buttons(layout, session);
    layout.bar_label(texts().practice);
  }

  Transition handle(const ui::Command& given) override {
    const ui::Command command = given.action == Action::flap
                                    ? ui::Command{round().world().finished ? Action::retry : Action::practise}
                                    : given;
    const pilot::Practice* practice = session.series.practice();
    if (command.action != Action::practise || !practice) return Screen::handle(command);
    // Whoever got past and crashed further on goes back to before that crash.
    if (got_past() && round().world().crash) return start_practice(session, coach_);
    session.series.practise(*practice);
    return {Transition::Kind::replace, count_in_screen(session)};
  }

 private:
  bool got_past() const {
    const pilot::Practice* practice = session.series.practice();
    return practice == nullptr || practice->path.empty() ||
           round().world().bird.pixel().x >= practice->path.back().x;
  }

  pilot::Coach coach_;
};

}  // namespace

Transition start_practice(Session& session, pilot::Coach& coach) {
  coach.finish();
  session.series.practise(pilot::practice_for(session.series.round().run(), coach.advice()));
  return {Transition::Kind::replace, count_in_screen(session)};
}

ScreenPtr practice_over_screen(Session& session, pilot::Coach coach) {
  return std::make_unique<PracticeOver>(session, std::move(coach));
}

}  // namespace wingbeat::game
