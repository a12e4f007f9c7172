// A made course's own screen, and the shorter one on which a link to it opens.
#include <string>
#include <utility>

#include "game/screens/courses/courses.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

using profile::CourseOrigin;
using profile::SavedCourse;

/// Shows a course, and rates it over the first few frames.
class CourseView : public Screen {
 public:
  CourseView(const Model& model, sim::Course shown) : Screen(model), course(std::move(shown)) {}

  bool animating() const override { return Screen::animating() || !proof.done(course); }

  void update() override {
    if (age > 0 && proof.work(course)) screens.lay_out_again();
  }

 protected:
  void add_facts(ui::Panel& panel) const {
    panel.picture(course);
    ui::Rows& rows = panel.body(from(Detail::minimal));
    if (proof.fault())
      rows.caption(tr("This course is still too tight."));
    else
      rows.fact(tr("Difficulty"), difficulty_text(proof.latest()));
  }

  sim::Course course;
  editor::LiveProof proof;
};

class CourseIntro : public CourseView {
 public:
  explicit CourseIntro(const Model& model) : CourseView(model, model.series.course()) {}

  State state() const override { return State::ready; }

  void lay_out(ui::Layout& layout) override {
    const std::string hint = flap_hint(*this, focused != 0);
    ui::Panel panel = layout.panel();
    panel.head(from(Detail::medium)).caption(tr("Reach the finish!"));
    add_facts(panel);
    panel.foot().main_button(
        {hint.empty() ? tr("Play") : hint, Icon::play, [this] { screens.replace(flying_screen(*this)); }});
    show_introduction(layout, panel, around_bird(round(), layout.viewport()), "");
    add_usual_bar(layout, *this);
    layout.bar_buttons({course_button(*this)});
  }

  void update() override {
    if (home_of(series) != Home::course_intro || series.course() != course) return go_home(*this);
    CourseView::update();
  }
};

class CourseMenu : public CourseView {
 public:
  using CourseView::CourseView;

  State state() const override { return State::menu; }

  void lay_out(ui::Layout& layout) override {
    const int best = profile.records().best_on(course, preferences.get(profile::Setting::speed)).score;
    ui::Panel panel = layout.panel();
    panel.menu_title(tr("This course"), back_button(*this));
    add_facts(panel);
    panel.body(from(Detail::low)).fact(tr("Best"), out_of(best, course.made->full_score()));
    // Only the body can turn pages.
    add_buttons(panel.body(up_to(Detail::buttons_only)));
    add_buttons(panel.foot(from(Detail::minimal)));
    layout.show(panel);
  }

 private:
  void play() {
    // A race on this course goes on.
    if (course == series.course() && round().waiting()) return go_home(*this);
    if (proof.decide(course).passable) go_to_course(*this, course);
  }

  /// "My courses" can undo it, so nothing is asked.
  void remove() {
    my_courses.remove(course);
    screens.pop();
    if (screens.top().state() != State::menu) screens.push(library_screen(*this));
  }

  void add_buttons(ui::Rows& rows) {
    if (!proof.fault()) {
      rows.main_button({tr("Play"), Icon::play, [this] { play(); }});
      rows.button({tr("Share"), Icon::share, [this] { share_if_passable(*this, {.course = course}); }});
    }
    if (!series.may_leave_course()) return;
    const SavedCourse* entry = profile.library().find(course);
    const ui::Button change =
        entry && entry->origin == CourseOrigin::made_here
            ? ui::Button{tr("Change"), Icon::pencil,
                         [this, own = *entry] { screens.replace(editor_screen_for(*this, own)); }}
            : ui::Button{tr("Change a copy"), Icon::pencil,
                         [this] { screens.replace(editor_screen(*this, course)); }};
    rows.control_row().add(widget_of(change, proof.fault() ? ui::Style::main : ui::Style::plain),
                           change.action);
    if (entry)
      rows.button({tr("Delete"), Icon::bin, [this] { remove(); }});
    else
      rows.button({tr("Keep"), Icon::plus, [this] { my_courses.keep(course); }});
  }
};

}  // namespace

ScreenPtr course_intro_screen(const Model& model) { return std::make_unique<CourseIntro>(model); }

ScreenPtr course_screen(const Model& model, const sim::Course& course) {
  return std::make_unique<CourseMenu>(model, course);
}

void share_if_passable(const Model& model, const replay::Run& run) {
  if (pilot::is_passable(run.course)) return share(model, run);
  model.outbox.show_notice(model.tr("This course is still too tight."));
}

std::string out_of(int count, int most) { return std::to_string(count) + "/" + std::to_string(most); }

std::string difficulty_text(const pilot::CourseProof& proof) {
  return proof.difficulty == 0 ? "-/" + std::to_string(pilot::max_difficulty)
                               : out_of(proof.difficulty, pilot::max_difficulty);
}

}  // namespace wingbeat::game
