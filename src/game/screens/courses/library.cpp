// "My courses": those that the player has made and received, as small pictures.
#include <string>
#include <utility>
#include <vector>

#include "game/screens/courses/courses.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

using profile::CourseOrigin;
using profile::SavedCourse;

class Library : public Screen {
 public:
  using Screen::Screen;

  State state() const override { return State::menu; }
  std::string summary() override { return tr("My courses"); }

  void lay_out(ui::Layout& layout) override {
    const std::vector<SavedCourse> courses = profile.courses();
    const int least_height = layout.size_class() == ui::SizeClass::strip ? 40 : 64;
    ui::Panel panel = layout.panel();
    panel.menu_title(summary(), back_button(*this));
    for (int index = 0; index < std::ssize(courses); ++index) {
      if (index % 2 == 0) panel.body().control_row({least_height, 64, 64, 64, 64});
      add_card(panel.body(), courses[index], index + 1);
    }
    if (courses.size() % 2 == 1) panel.body().spacer();
    panel.foot().main_button({tr.in_context("editor", "New course"), Icon::plus,
                              [this] { screens.push(editor_screen(*this, editor::starter_course())); }});
    if (my_courses.can_undo_removal())
      panel.foot().button({tr("Undo"), Icon::undo, [this] { my_courses.undo_removal(); }});
    layout.show(panel);
  }

 private:
  void add_card(ui::Rows& rows, const SavedCourse& saved, int number) {
    const bool received = saved.origin == CourseOrigin::received;
    const profile::BestOnCourse best =
        profile.records().best_on(saved.course, preferences.get(profile::Setting::speed));
    rows.add({.role = ui::Role::button,
              .label = received ? tr("Received course {number}", {{"number", number}})
                                : tr("Your course {number}", {{"number", number}}),
              .value = tr("Best") + " " + out_of(best.score, saved.course.made->full_score()),
              .icon = received ? Icon::people : Icon::pencil,
              .art = ui::CoursePicture{saved.course},
              .on = best.finished},
             [this, saved] { screens.push(course_screen(*this, saved.course)); });
  }
};

}  // namespace

ScreenPtr library_screen(const Model& model) {
  if (model.profile.courses().empty() && !model.my_courses.can_undo_removal())
    return editor_screen(model, editor::starter_course());
  return std::make_unique<Library>(model);
}

}  // namespace wingbeat::game
