// What a friend's link opens. It has to explain itself to someone who has never seen the game.
#include <string>

#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

class Challenge : public Screen {
 public:
  using Screen::Screen;

  State state() const override { return State::ready; }

  void lay_out(ui::Layout& layout) override {
    const replay::Run* rival = round().flock().to_beat();
    if (!rival) return;
    ui::Panel panel = layout.panel();
    panel.head(from(Detail::medium)).heading(tr("Race a friend"));
    add_story(panel.body(from(Detail::low)), *rival);
    panel.body({Detail::minimal, Detail::minimal}).caption(tr("Score to beat"), present::score_text(*rival));

    const std::string hint = flap_hint(*this, focused != 0);
    panel.foot().main_button({hint.empty() ? tr("Race a friend") : hint, Icon::play,
                              [this] { screens.replace(flying_screen(*this)); }});
    if (series.daily_day() && !series.on_daily_course()) {
      panel.foot(from(Detail::low))
          .buttons({if_free_to_leave(*this, {tr("Fly today's course"), Icon::calendar, [this] {
                                               series.choose_daily();
                                               go_home(*this);
                                             }})});
    }
    panel.foot(from(Detail::full)).buttons({watch_button(*this, *rival, false), leave_race_button(*this)});
    panel.foot(up_to(Detail::medium)).icon_button(leave_race_button(*this));

    // The pale bird hovers above the player's.
    const Rect bird = around_bird(round(), layout.viewport());
    show_introduction(layout, panel, {bird.left, bird.top - 12, bird.width, bird.height + 12},
                      tr("Fly through the gaps. Hit nothing."));
    add_usual_bar(layout, *this);
    layout.bar_buttons({course_button(*this)});
    layout.bar_label(tr("Score to beat"), std::to_string(rival->result.score));
  }

  void update() override {
    if (home_of(series) != Home::challenge) go_home(*this);
  }

 private:
  void add_story(ui::Rows& rows, const replay::Run& rival) const {
    const int score = rival.result.score;
    if (rival.course.made && score == rival.course.made->full_score()) {
      rows.paragraph(tr.plural(
          "A friend got the {count} point on this course. The pale bird is their run. Can you?",
          "A friend got all {count} points on this course. The pale bird is their run. Can you?", score));
    } else {
      rows.paragraph(
          tr("A friend scored {score} on this course. The pale bird is their run. Score more to win!",
             {{"score", score}}));
    }
    if (series.daily_day()) rows.caption(course_name(*this)).icon = Icon::calendar;
    present::add_speed_if_slowed(rows, tr("Their speed"), rival);
    present::add_speed_if_slowed(rows, tr("Game speed"), round().run());
  }
};

}  // namespace

ScreenPtr challenge_screen(const Model& model) { return std::make_unique<Challenge>(model); }

}  // namespace wingbeat::game
