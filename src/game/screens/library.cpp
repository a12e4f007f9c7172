// "My courses": those that the player has made and received, as small pictures.
#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "game/screens/making.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

using assets::Icon;
using profile::CourseOrigin;
using profile::SavedCourse;
using ui::Action;
using ui::Role;
using Kind = Transition::Kind;

class Library : public Screen {
 public:
  /// With a `waiting` course, the player is asked to make room for it.
  explicit Library(Session& shared, std::optional<SavedCourse> waiting = std::nullopt)
      : Screen(shared), waiting_(std::move(waiting)) {}

  State state() const override { return State::menu; }
  std::string summary() const override { return title(); }

  void lay_out(ui::Layout& layout) const override {
    constexpr std::size_t most_subjects = 256;
    shown_ = session.profile.courses();
    if (shown_.size() > most_subjects) shown_.erase(shown_.begin() + most_subjects, shown_.end());
    layout.panel(std::nullopt, [&](ui::Panel& panel) {
      add_title_and_back(panel, title(), texts());
      for (int index = 0; index < std::ssize(shown_); ++index) {
        if (index % 2 == 0)
          panel.body.control_row(panel.detail == ui::Detail::buttons_only && layout.size().height < 220 ? 40
                                                                                                        : 64);
        add_card(panel.body, index);
      }
      if (shown_.size() % 2 == 1) panel.body.add(Role::spacer, {});
      if (waiting_) {
        panel.foot.control_row();
        panel.foot.add(Role::spacer, {});
      } else {
        panel.foot.main_button({Action::edit}, editor_texts().new_course, Icon::plus);
      }
    });
  }

  ui::Command command_for(const ui::Press& press) const override {
    return press.key == ui::Key::confirm && !waiting_ ? ui::Command{Action::edit}
                                                      : Screen::command_for(press);
  }

  Transition handle(const ui::Command& command) override {
    if (command.action == Action::edit) return {Kind::push, editor_screen(session, editor::starter_course())};
    if (command.action != Action::browse) return Screen::handle(command);
    const SavedCourse& chosen = shown_[command.subject];
    return {Kind::push, waiting_ ? removal_screen(session, chosen) : course_screen_for(session, chosen)};
  }

  Transition update() override {
    if (session.host.fixed_course) return go_home();
    if (!waiting_ || session.profile.courses_full()) return {};
    if (waiting_->origin == CourseOrigin::made_here)
      return {Kind::replace, editor_screen(session, waiting_->course)};
    keep_course(session, waiting_->course);
    return {Kind::pop};
  }

 private:
  const char* title() const { return waiting_ ? editor_texts().full : editor_texts().my_courses; }

  void add_card(ui::Rows& rows, int index) const {
    const SavedCourse& saved = shown_[index];
    const bool received = saved.origin == CourseOrigin::received;
    const profile::BestOnCourse best =
        session.profile.records().best_on(saved.course, session.preferences.get(profile::Setting::speed));
    ui::Widget& card = rows.add_control(
        Role::course_card, {Action::browse, index},
        text::fill(received ? editor_texts().received : editor_texts().made_here, std::to_string(index + 1)),
        received ? Icon::people : Icon::pencil);
    card.course = saved.course;
    card.on = best.finished;
    card.value = std::string(texts().best) + " " + std::to_string(best.score) + "/" +
                 std::to_string(saved.course.made->full_score());
  }

  std::optional<SavedCourse> waiting_;
  mutable std::vector<SavedCourse> shown_;  ///< As laid out, since another window may change the list.
};

class Removal : public Screen {
 public:
  Removal(Session& shared, SavedCourse saved) : Screen(shared), saved_(std::move(saved)) {}

  State state() const override { return State::menu; }

  void lay_out(ui::Layout& layout) const override {
    layout.panel(std::nullopt, [&](ui::Panel& panel) {
      panel.head.line(Role::caption, editor_texts().really_remove);
      add_course_picture(panel, saved_.course);
      panel.foot.main_button({Action::back}, editor_texts().keep, Icon::check);
      panel.foot.add_control(Role::button, {Action::edit}, editor_texts().remove, Icon::bin);
    });
  }

  Transition handle(const ui::Command& command) override {
    if (command.action != Action::edit) return Screen::handle(command);
    session.profile.remove_course(saved_, session.host.date);
    session.outbox.send(SaveWanted{});
    return {Kind::pop};
  }

 private:
  SavedCourse saved_;
};

}  // namespace

ScreenPtr library_screen(Session& session) {
  if (session.profile.courses().empty()) return editor_screen(session, editor::starter_course());
  return std::make_unique<Library>(session);
}

ScreenPtr make_room_screen(Session& session, const sim::Course& course, CourseOrigin origin) {
  return std::make_unique<Library>(session, SavedCourse{.origin = origin, .course = course});
}

ScreenPtr removal_screen(Session& session, const SavedCourse& saved) {
  return std::make_unique<Removal>(session, saved);
}

bool keep_course(Session& session, const sim::Course& course) {
  if (!session.profile.add_course(course, CourseOrigin::received, session.host.date)) return false;
  session.outbox.send(SaveWanted{});
  return true;
}

}  // namespace wingbeat::game
