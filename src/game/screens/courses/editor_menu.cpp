// The editor's "More": what concerns the whole course.
#include <memory>

#include "game/screens/courses/editor.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {

/// It lies directly over its editor, which so outlives it.
class Editor::Menu : public Screen {
 public:
  Menu(const Model& model, Editor& editor) : Screen(model), editor_(editor), round_({.course = course()}) {}

  State state() const override { return State::menu; }
  const present::Round& round() const override { return round_; }
  int speed_percent() const override { return 0; }
  bool animating() const override { return !editor_.proof_.done(course()); }

  void update() override {
    if (age > 0 && editor_.proof_.work(course())) screens.lay_out_again();
  }

  void lay_out(ui::Layout& layout) override {
    const std::optional<editor::Fault> fault = editor_.fault();
    const sim::Course& saved = editor_.saved_.course;
    ui::Panel panel = layout.panel();
    panel.menu_title(saved.name ? text::course_title(tr, saved) : tr("This course"), back_button(*this));
    panel.body().control_row().add(
        {ui::Role::choice, ui::Style::sunken, tr("Mode"), text::mode_name(tr, course().mode)},
        [this](int direction) { step_mode(direction); });
    panel.body(from(Detail::low)).caption(text::mode_description(tr, course().mode));
    const ui::Button name{tr("Name"), Icon::pencil,
                          [this] { screens.push(name_screen(*this, editor_.saved_)); }};
    if (fault) {
      panel.body(from(Detail::low)).caption(editor_.describe(*fault));
      panel.body().buttons({name, {tr("Try"), Icon::play, [this] { screens.replace(editor_.trial()); }}});
    } else {
      panel.body(from(Detail::low)).fact(tr("Difficulty"), difficulty_text(editor_.proof_.latest()));
      panel.body().buttons({name, {tr("Show me"), Icon::eye, [this] { show_flight(); }}});
      panel.body().main_button({tr("Share"), Icon::share,
                                [this] { share_if_passable(*this, {.course = editor_.named_course()}); }});
    }
    layout.show(panel);
  }

 private:
  const sim::Course& course() const { return editor_.draft_.course(); }

  void step_mode(int direction) {
    editor_.draft_.set_mode(static_cast<sim::Mode>(wrapped(course().mode + direction, sim::mode_count)));
    if (editor_.drawing_) editor_.drawing_.emplace(Drawing{});
    editor_.finish_edit();
    round_ = present::Round({.course = course()});
  }

  void show_flight() {
    replay::Run flight = editor_.proof_.decide(course()).flight;
    flight.course = editor_.named_course();
    if (!editor_.fault()) screens.replace(replay_screen(*this, flight, false));
  }

  Editor& editor_;
  present::Round round_;
};

ScreenPtr Editor::menu() {
  let_go();
  return std::make_unique<Menu>(model(), *this);
}

}  // namespace wingbeat::game
