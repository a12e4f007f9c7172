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
  /// With a `waiting` course, the player is asked to make room for it.
  explicit Library(const Model& model, std::optional<SavedCourse> waiting = std::nullopt)
      : Screen(model), waiting_(std::move(waiting)) {}

  State state() const override { return State::menu; }
  std::string summary() override { return waiting_ ? tr("No room. Delete one?") : tr("My courses"); }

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
    if (waiting_) {
      panel.foot().control_row().spacer();
    } else {
      panel.foot().main_button({tr.in_context("editor", "New course"), Icon::plus,
                                [this] { screens.push(editor_screen(*this, editor::starter_course())); }});
    }
    layout.show(panel);
  }

  void update() override {
    if (!waiting_ || profile.courses_full()) return;
    if (waiting_->origin == CourseOrigin::made_here)
      return screens.replace(editor_screen(*this, waiting_->course));
    my_courses.keep(waiting_->course);
    screens.pop();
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
             [this, saved] {
               screens.push(waiting_ ? removal_screen(*this, saved) : course_screen_for(*this, saved));
             });
  }

  std::optional<SavedCourse> waiting_;
};

class Removal : public Screen {
 public:
  Removal(const Model& model, SavedCourse saved) : Screen(model), saved_(std::move(saved)) {}

  State state() const override { return State::menu; }

  void lay_out(ui::Layout& layout) override {
    ui::Panel panel = layout.panel();
    panel.head().caption(tr("Delete this course?"));
    panel.picture(saved_.course);
    panel.foot().main_button({tr("Keep"), Icon::check, [this] { screens.pop(); }});
    panel.foot().button({tr("Delete"), Icon::bin, [this] {
                           my_courses.remove(saved_);
                           screens.pop();
                         }});
    layout.show(panel);
  }

 private:
  SavedCourse saved_;
};

}  // namespace

ScreenPtr library_screen(const Model& model) {
  if (model.profile.courses().empty()) return editor_screen(model, editor::starter_course());
  return std::make_unique<Library>(model);
}

ScreenPtr make_room_screen(const Model& model, const sim::Course& course, CourseOrigin origin) {
  return std::make_unique<Library>(model, SavedCourse{.origin = origin, .course = course});
}

ScreenPtr removal_screen(const Model& model, const SavedCourse& saved) {
  return std::make_unique<Removal>(model, saved);
}

}  // namespace wingbeat::game
