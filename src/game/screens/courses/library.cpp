// The lists of courses: "My courses", the choice of several to send, and those that came in one message.
#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "game/screens/courses/course_cards.hpp"
#include "game/screens/courses/courses.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

using profile::SavedCourse;

class Sending : public CourseCards {
 public:
  using CourseCards::CourseCards;

  std::string summary() override { return tr("Choose what to send"); }

  void lay_out(ui::Layout& layout) override {
    ui::Panel panel = layout.panel();
    add_title(panel, layout.size_class());
    add_cards(panel, layout.size_class(), profile.courses());
    panel.foot().main_button({tr("Share"), Icon::share, [this] { send(); }});
    layout.show(panel);
  }

 private:
  void open(const sim::Course& course) override {
    if (std::erase(chosen_, course) > 0) return;
    if (pilot::is_passable(course)) return chosen_.push_back(course);
    outbox.show_notice(tr("This course is still too tight."));
  }

  /// A chosen card shows its place in the message.
  void mark(ui::Widget& card, const sim::Course& course) const override {
    const auto found = std::ranges::find(chosen_, course);
    card.role = ui::Role::toggle;
    card.on = found != chosen_.end();
    if (!card.on) return;
    card.icon = Icon::check;
    card.value = out_of(static_cast<int>(found - chosen_.begin()) + 1, static_cast<int>(chosen_.size()));
  }

  void send() {
    if (chosen_.empty()) return outbox.show_notice(summary());
    share_courses(*this, chosen_);
  }

  std::vector<sim::Course> chosen_;
};

class Library : public CourseCards {
 public:
  using CourseCards::CourseCards;

  std::string summary() override { return tr("My courses"); }

  void lay_out(ui::Layout& layout) override {
    const std::vector<SavedCourse> courses = profile.courses();
    ui::Panel panel = layout.panel();
    const ui::Button undo{tr("Undo the deletion"), Icon::undo, [this] { my_courses.undo_removal(); }};
    const ui::Button send{tr("Send several"), Icon::share,
                          [this] { screens.push(std::make_unique<Sending>(model())); }};
    add_title(
        panel, layout.size_class(),
        {my_courses.can_undo_removal() ? undo : ui::Button{}, courses.size() > 1 ? send : ui::Button{}});
    add_cards(panel, layout.size_class(), courses);
    panel.foot().main_button({tr.in_context("editor", "New course"), Icon::plus,
                              [this] { screens.push(editor_screen(*this, editor::starter_course())); }});
    layout.show(panel);
  }

 private:
  void open(const sim::Course& course) override { screens.push(course_screen(*this, course)); }
};

class ReceivedList : public CourseCards {
 public:
  ReceivedList(const Model& model, std::vector<sim::Course> courses)
      : CourseCards(model), courses_(std::move(courses)) {}

  std::string summary() override { return tr("Courses for you"); }

  void lay_out(ui::Layout& layout) override {
    std::vector<SavedCourse> cards;
    bool all_kept = true;
    for (const sim::Course& course : courses_) {
      cards.push_back({.origin = profile::CourseOrigin::received, .course = course});
      all_kept = all_kept && profile.library().find(course) != nullptr;
    }
    ui::Panel panel = layout.panel();
    add_title(panel, layout.size_class(),
              {{all_kept ? tr("All are in My courses") : tr("Keep all"), all_kept ? Icon::check : Icon::plus,
                [this] { keep_all(); }}});
    add_cards(panel, layout.size_class(), cards);
    panel.foot().main_button({tr("Play in order"), Icon::play, [this] { open(courses_.front()); }});
    layout.show(panel);
  }

 private:
  void open(const sim::Course& course) override {
    my_courses.set_playlist(courses_);
    screens.push(course_screen(*this, course));
  }

  /// "My courses" lists the newest first, so the first is kept last.
  void keep_all() { my_courses.keep(std::vector(courses_.rbegin(), courses_.rend())); }

  std::vector<sim::Course> courses_;
};

}  // namespace

ScreenPtr library_screen(const Model& model) {
  if (model.profile.courses().empty() && !model.my_courses.can_undo_removal())
    return editor_screen(model, editor::starter_course());
  return std::make_unique<Library>(model);
}

ScreenPtr received_list_screen(const Model& model, std::vector<sim::Course> courses) {
  return std::make_unique<ReceivedList>(model, std::move(courses));
}

}  // namespace wingbeat::game
