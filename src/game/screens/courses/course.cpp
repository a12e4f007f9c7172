// A made course's own screen, and the shorter one on which a link to it opens.
#include <string>
#include <utility>

#include "game/screens/courses/course_view.hpp"
#include "game/screens/courses/courses.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

using profile::CourseOrigin;
using profile::SavedCourse;

class CourseIntro : public CourseView {
 public:
  explicit CourseIntro(const Model& model) : CourseView(model, model.series.course()) {}

  State state() const override { return State::ready; }

  void lay_out(ui::Layout& layout) override {
    const std::string hint = flap_hint(*this, focused != 0);
    ui::Panel panel = layout.panel();
    panel.head(from(Detail::minimal)).caption(title());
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
    const int best = profile.records().best_on(course, preferences.speed()).score;
    ui::Panel panel = layout.panel();
    panel.menu_title(title(), back_button(*this));
    add_facts(panel);
    panel.body(from(Detail::low)).fact(tr("Best"), out_of(best, course.made->full_score()));
    if (const SavedCourse* entry = profile.library().find(course)) {
      const bool received = entry->origin == CourseOrigin::received;
      panel.body(from(Detail::medium)).fact(received ? tr("Received") : tr("Made"), date_of(*this, *entry));
    }
    if (my_courses.is_unsaved(course))
      panel.body(from(Detail::minimal)).caption(tr("This course is not saved."));
    // Only the body can turn pages.
    add_buttons(panel.body(up_to(Detail::buttons_only)));
    add_buttons(panel.foot(from(Detail::minimal)));
    layout.show(panel);
  }

 private:
  void play() {
    // A race on this course goes on.
    if (course == series.course() && round().waiting()) return go_home(*this);
    if (proof.decide(course).passable) go_to_course(*this, my_courses.named(course));
  }

  /// "My courses" can undo it, so nothing is asked.
  void remove() {
    my_courses.remove(course);
    screens.pop();
    if (screens.top().state() != State::menu) screens.push(library_screen(*this));
  }

  void add_buttons(ui::Rows& rows) {
    const bool too_tight = proof.latest().fault.has_value();
    if (too_tight) {
      rows.buttons({next_in_list_button(*this, course)});
    } else {
      rows.main_button({tr("Play"), Icon::play, [this] { play(); }});
      rows.button({tr("Share"), Icon::share, [this] { share_if_passable(*this, {.course = course}); }});
    }
    if (!series.may_leave_course()) return;
    const SavedCourse* entry = profile.library().find(course);
    const bool is_own = entry != nullptr && entry->origin == CourseOrigin::made_here;
    const ui::Button change =
        is_own ? ui::Button{tr("Change"), Icon::pencil,
                            [this, own = *entry] { screens.replace(editor_screen_for(*this, own)); }}
               : ui::Button{tr("Change a copy"), Icon::pencil,
                            [this] { screens.replace(editor_screen(*this, course)); }};
    rows.control_row().add(widget_of(change, too_tight ? ui::Style::main : ui::Style::plain), change.action);
    if (is_own)
      rows.button({tr("Name"), Icon::none, [this] { screens.push(name_screen(*this, being_named_)); }});
    if (entry)
      rows.icon_button({tr("Delete"), Icon::bin, [this] { remove(); }});
    else
      rows.button({tr("Keep"), Icon::plus, [this] { my_courses.keep(course); }});
  }

  SavedCourse being_named_{.course = course};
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

std::string date_of(const Model& model, const SavedCourse& saved) {
  const Date date{saved.changed, model.host.date.zone_minutes};
  return date.course_day() > 0 ? text::date_text(model.tr, date.local_day()) : "";
}

std::string out_of(int count, int most) { return std::to_string(count) + "/" + std::to_string(most); }

std::string difficulty_text(const pilot::CourseProof& proof) {
  return proof.difficulty == 0 ? "-/" + std::to_string(pilot::max_difficulty)
                               : out_of(proof.difficulty, pilot::max_difficulty);
}

}  // namespace wingbeat::game
