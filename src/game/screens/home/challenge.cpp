// What a friend's link opens. It has to explain itself to someone who has never seen the game. Where
// the player has sent a run on the same course, the link is an answer, and the screen says who won.
#include <algorithm>
#include <string>

#include "game/screens/courses/course_view.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/results/duel.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

class Challenge : public CourseView {
 public:
  explicit Challenge(const Model& model) : CourseView(model, model.series.course()) {}

  State state() const override { return State::ready; }

  void lay_out(ui::Layout& layout) override {
    const replay::Run* rival = round().flock().to_beat();
    if (!rival) return;
    ui::Panel panel = layout.panel();
    const replay::Run* sent = profile.records().best_sent_on(course);
    const bool is_answer = sent != nullptr && !was_sent(*rival);
    if (is_answer)
      add_answer(panel, {*sent, *rival});
    else
      add_challenge(panel, *rival);

    const std::string hint = flap_hint(*this, focused != 0);
    panel.foot().main_button({hint.empty() ? tr("Race a friend") : hint, Icon::play,
                              [this] { screens.replace(flying_screen(*this)); }});
    // The friend may not have seen the player's run, as it may have gone to someone else.
    if (is_answer) {
      const ui::Button send{tr("Send the result"), Icon::share, [this, own = *sent] { share(*this, own); }};
      panel.foot(up_to(Detail::minimal)).icon_button(send);
      panel.foot(from(Detail::low)).buttons({send});
    }
    if (series.daily_day() && !series.on_daily_course()) {
      panel.foot(from(Detail::low))
          .buttons({if_free_to_leave(*this, {tr("Fly today's course"), Icon::calendar, [this] {
                                               series.choose_daily();
                                               go_home(*this);
                                             }})});
    }
    panel.foot(from(Detail::full)).buttons({leave_race_button(*this), watch_button(*this, *rival, false)});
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
    if (home_of(series) != Home::challenge || series.course() != course) return go_home(*this);
    CourseView::update();
  }

 private:
  bool was_sent(const replay::Run& run) const {
    return std::ranges::any_of(profile.records().sent, [&](const auto& sent) { return sent.second == run; });
  }

  void add_answer(ui::Panel& panel, const Duel& duel) const {
    const std::string both = present::score_text(duel.own) + " : " + present::score_text(duel.rival);
    panel.head(up_to(Detail::minimal)).caption(duel.verdict(tr), both);
    panel.head(from(Detail::low)).heading(duel.verdict(tr));
    if (course.made) panel.body(from(Detail::medium)).caption(title());
    if (series.daily_day())
      panel.body(from(Detail::medium)).caption(course_name(*this)).icon = Icon::calendar;
    duel.add_scores(panel.body(from(Detail::low)), tr("Friend"), tr);
    duel.add_tie_break(panel.body(from(Detail::minimal)), tr);
    ui::Rows& rows = panel.body(from(Detail::low));
    present::add_speed_if_slowed(rows, tr("Their speed"), duel.rival);
    present::add_speed_if_slowed(rows, tr("Game speed"), duel.own);
  }

  void add_challenge(ui::Panel& panel, const replay::Run& rival) const {
    if (course.made) {
      panel.head(from(Detail::full)).heading(title());
      panel.head({Detail::minimal, Detail::medium}).caption(title());
      add_facts(panel, from(Detail::low));
    } else {
      panel.head(from(Detail::medium)).heading(tr("Race a friend"));
    }
    // Where room is short, a made course's picture takes the place of the story.
    const Detail terse = course.made ? Detail::low : Detail::minimal;
    panel.body({Detail::minimal, terse}).caption(tr("Score to beat"), present::score_text(rival));
    add_story(panel.body(from(course.made ? Detail::medium : Detail::low)), rival);
  }

  void add_story(ui::Rows& rows, const replay::Run& rival) const {
    const int score = rival.result.score;
    if (was_sent(rival)) {
      rows.paragraph(tr("The pale bird is the run that you sent."));
    } else if (rival.course.made && score == rival.course.made->full_score()) {
      rows.paragraph(tr.plural(
          "A friend got the {count} point on this course. The pale bird is their run. Can you?",
          "A friend got all {count} points on this course. The pale bird is their run. Can you?", score));
    } else {
      rows.paragraph(
          tr("A friend scored {score} on this course. The pale bird is their run. Score more to win!",
             {{"score", score}}));
    }
    if (rival.result.cause == sim::Cause::finish)
      rows.fact(tr("Flaps to beat"), std::to_string(rival.flaps.size()));
    if (series.daily_day()) rows.caption(course_name(*this)).icon = Icon::calendar;
    present::add_speed_if_slowed(rows, tr("Their speed"), rival);
    present::add_speed_if_slowed(rows, tr("Game speed"), round().run());
  }
};

}  // namespace

ScreenPtr challenge_screen(const Model& model) { return std::make_unique<Challenge>(model); }

}  // namespace wingbeat::game
