// The screen on which a maker picks the two words of a course's name.
#include <string>

#include "game/screens/courses/courses.hpp"
#include "game/screens/parts.hpp"
#include "replay/course_code.hpp"

namespace wingbeat::game {
namespace {

class Naming : public Screen {
 public:
  Naming(const Model& model, profile::SavedCourse& saved) : Screen(model), saved_(saved) {}

  State state() const override { return State::menu; }

  void lay_out(ui::Layout& layout) override {
    ui::Panel panel = layout.panel();
    panel.menu_title(text::course_name(tr, name()), back_button(*this));
    panel.picture({saved_.course}, from(Detail::medium));
    panel.body(from(Detail::low)).caption(tr("Pick a name"));
    panel.body().control_row().stepper(tr("First word"), text::first_name_word(tr, name().first),
                                       [this](int direction) { step(&sim::CourseName::first, direction); });
    panel.body().control_row().stepper(tr("Second word"), text::second_name_word(tr, name().second),
                                       [this](int direction) { step(&sim::CourseName::second, direction); });
    panel.body().buttons({{tr("Surprise me"), Icon::restart, [this] { rename(my_courses.unused_name()); }}});
    const ui::Button done{tr("Done"), Icon::check, [this] {
                            rename(name());
                            screens.pop();
                          }};
    panel.body().add(widget_of(done, ui::Style::main), done.action, 96);
    layout.show(panel);
  }

 private:
  sim::CourseName name() const { return replay::name_of(my_courses.named(saved_.course)); }

  void step(int sim::CourseName::* word, int direction) {
    sim::CourseName next = name();
    next.*word = wrapped(next.*word + direction, sim::CourseName::words);
    rename(next);
  }

  void rename(sim::CourseName chosen) {
    my_courses.rename(saved_, chosen);
    outbox.announce(text::course_name(tr, chosen));
  }

  profile::SavedCourse& saved_;
};

}  // namespace

ScreenPtr name_screen(const Model& model, profile::SavedCourse& saved) {
  return std::make_unique<Naming>(model, saved);
}

}  // namespace wingbeat::game
