// A made course's own screen, and the shorter one on which a link to it opens.
#include <string>
#include <utility>

#include "game/screens/making.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

using assets::Icon;
using profile::CourseOrigin;
using profile::SavedCourse;
using ui::Action;
using ui::Detail;
using ui::Role;
using Kind = Transition::Kind;

/// The subjects of `Action::edit`.
enum Subject : std::uint8_t { change, keep, discard };

/// Shows a course, and rates it over the first few frames.
class CourseView : public Screen {
 public:
  CourseView(Session& shared, sim::Course shown, std::optional<SavedCourse> entry = std::nullopt)
      : Screen(shared), course(std::move(shown)), entry_(std::move(entry)) {}

  bool animating() const override { return Screen::animating() || !proof.done(course); }

  Transition update() override { return {age > 0 && proof.work(course) ? Kind::refresh : Kind::stay}; }

 protected:
  /// The course's entry in "My courses".
  std::optional<SavedCourse> saved() const {
    if (entry_) return entry_;
    for (const SavedCourse& each : session.profile.courses()) {
      if (each.course == course) return each;
    }
    return std::nullopt;
  }

  void add_facts(ui::Panel& panel) const {
    add_course_picture(panel, course);
    if (panel.detail == Detail::buttons_only) return;
    if (proof.fault())
      panel.body.line(Role::caption, editor_texts().impossible);
    else
      panel.body.line(Role::field, editor_texts().difficulty, difficulty_text(proof.latest()));
  }

  sim::Course course;
  editor::LiveProof proof;

 private:
  std::optional<SavedCourse> entry_;
};

class CourseIntro : public CourseView {
 public:
  explicit CourseIntro(Session& shared) : CourseView(shared, shared.series.course()) {}

  State state() const override { return State::ready; }
  bool space_flaps() const override { return true; }

  void lay_out(ui::Layout& layout) const override {
    const Rect bird = around_bird(round(), layout.viewport());
    layout.panel(bird, [&](ui::Panel& panel) {
      if (panel.detail >= Detail::medium) panel.head.line(Role::caption, texts().made_course);
      add_facts(panel);
      if (panel.detail >= Detail::medium && has_no_room()) {
        panel.body.control_row();
        panel.body.add_control(Role::button, {Action::edit, keep}, editor_texts().keep, Icon::plus);
      }
      // A gamepad's A uses the control with the focus.
      const bool hint_holds = session.host.device != ui::Device::gamepad || !has_focused_control;
      panel.foot.main_button({Action::flap},
                             hint_holds ? flap_hint(session.host, texts()) : editor_texts().play, Icon::play);
    });
    if (!ui::has_room_beside_bird(layout.viewport()) && layout.lift() == 0)
      add_title(layout, nullptr, layout.viewport().to_ui(bird).top);
    add_window_buttons(layout, session);
    layout.bar_button({Action::open_settings}, texts().settings, Icon::gear);
    layout.bar_button({Action::open_course}, editor_texts().this_course, Icon::flag);
  }

  Transition handle(const ui::Command& command) override {
    if (command.action == Action::edit)
      return {Kind::push, make_room_screen(session, course, CourseOrigin::received)};
    // Not sooner, as the screen may be up before the save has been read.
    if ((command.action == Action::flap || command.action == Action::open_course) &&
        !session.host.fixed_course)
      keep_course(session, course);
    return command.action == Action::flap ? start_flying() : Screen::handle(command);
  }

  Transition update() override {
    const bool holds = round().solo() && is_new_course(session.series) && session.series.course() == course;
    return holds ? CourseView::update() : go_home();
  }

 private:
  bool has_no_room() const {
    return !session.host.fixed_course && session.profile.courses_full() && !saved();
  }
};

class CourseMenu : public CourseView {
 public:
  using CourseView::CourseView;

  State state() const override { return State::menu; }

  void lay_out(ui::Layout& layout) const override {
    const std::optional<SavedCourse> entry = saved();
    layout.panel(std::nullopt, [&](ui::Panel& panel) {
      add_title_and_back(panel, editor_texts().this_course, texts());
      add_facts(panel);
      const int best =
          session.profile.records().best_on(course, session.preferences.get(profile::Setting::speed)).score;
      if (panel.detail >= Detail::low)
        panel.body.line(Role::field, texts().best,
                        std::to_string(best) + "/" + std::to_string(course.made->full_score()));
      add_controls(panel, entry);
    });
  }

  ui::Command command_for(const ui::Press& press) const override {
    if (press.key != ui::Key::confirm) return Screen::command_for(press);
    return proof.fault() ? ui::Command{Action::edit, change} : ui::Command{Action::retry};
  }

  Transition handle(const ui::Command& command) override {
    if (command.action == Action::share) return share_proved(session, {.course = course});
    if (command.action == Action::retry) return play();
    if (command.action != Action::edit) return Screen::handle(command);
    const std::optional<SavedCourse> entry = saved();
    if (command.subject == change)
      return {Kind::replace,
              is_own(entry) && entry ? editor_screen_for(session, *entry) : editor_screen(session, course)};
    if (command.subject == discard && entry) return {Kind::replace, removal_screen(session, *entry)};
    if (keep_course(session, course)) return {};
    return {Kind::push, make_room_screen(session, course, CourseOrigin::received)};
  }

 private:
  static bool is_own(const std::optional<SavedCourse>& entry) {
    return entry && entry->origin == CourseOrigin::made_here;
  }

  Transition play() {
    // A race on this course goes on.
    if (course == session.series.course() && round().waiting()) return go_home();
    return proof.decide(course).passable && session.series.choose_course(course) ? go_home() : Transition{};
  }

  void add_controls(ui::Panel& panel, const std::optional<SavedCourse>& entry) const {
    const text::EditorTexts& words = editor_texts();
    const char* change_label = is_own(entry) ? words.edit : words.edit_copy;
    const bool possible = !proof.fault();
    ui::Rows& rows = panel.detail == Detail::buttons_only ? panel.body : panel.foot;
    if (possible) {
      rows.main_button({Action::retry}, words.play, Icon::play);
      rows.add_control(Role::button, {Action::share}, texts().share, Icon::share);
    }
    if (session.host.fixed_course) return;
    rows.control_row();
    rows.add_control(possible ? Role::button : Role::main_button, {Action::edit, change}, change_label,
                     Icon::pencil);
    rows.add_control(Role::button, {Action::edit, entry ? discard : keep}, entry ? words.remove : words.keep,
                     entry ? Icon::bin : Icon::plus);
  }
};

}  // namespace

ScreenPtr course_intro_screen(Session& session) { return std::make_unique<CourseIntro>(session); }

ScreenPtr course_screen(Session& session, const sim::Course& course) {
  return std::make_unique<CourseMenu>(session, course);
}

ScreenPtr course_screen_for(Session& session, const SavedCourse& saved) {
  return std::make_unique<CourseMenu>(session, saved.course, saved);
}

Transition share_proved(Session& session, const replay::Run& run) {
  if (pilot::is_passable(run.course)) return share(session, run);
  session.outbox.show_notice(text::editor_texts(session.preferences.texts()).impossible);
  return {};
}

void add_course_picture(ui::Panel& panel, const sim::Course& course) {
  if (panel.detail == Detail::buttons_only) return;
  panel.body.row(panel.detail == Detail::full ? 72 : panel.detail == Detail::minimal ? 28 : 48);
  panel.body.add(Role::course_picture, {}).course = course;
}

std::string difficulty_text(const pilot::CourseProof& proof) {
  return (proof.difficulty == 0 ? "-" : std::to_string(proof.difficulty)) + "/" +
         std::to_string(pilot::max_difficulty);
}

}  // namespace wingbeat::game
