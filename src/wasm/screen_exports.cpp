// What the game shows: its picture, its status, and its widgets for assistive technology.
#include "present/painter.hpp"
#include "sim/journey.hpp"
#include "wasm/instance.hpp"
#include "wasm/run.hpp"

namespace wingbeat::wasm {

/// See `ui::Viewport`.
struct Viewport {
  int picture_width;
  int picture_height;
  int widget_scale;
  int enlargement;
  int left;
  int top;
  int width;
  int height;
};

/// In device pixels, of which `density` make 100 CSS pixels. See `Game::resize`.
WINGBEAT_EXPORT(resize) Viewport resize(int width, int height, int density, bool touch, int moved) {
  the_game().resize({{width, height}, density, touch}, moved);
  const ui::Viewport& fitted = the_game().viewport();
  return {.picture_width = fitted.ui_size.width,
          .picture_height = fitted.ui_size.height,
          .widget_scale = fitted.widget_scale,
          .enlargement = fitted.enlargement(),
          .left = fitted.window_rect.left,
          .top = fitted.window_rect.top,
          .width = fitted.window_rect.width,
          .height = fitted.window_rect.height};
}

WINGBEAT_EXPORT(paint) Pixels paint() {
  static present::Painter painter;
  return painter.paint(the_game().frame());
}

/// The element's properties, and what JavaScript checks in every frame. It must stay cheap to make.
struct Status {
  game::State state;
  int score;
  int best;
  std::optional<double> seed;
  Text mode;
  bool mode_from_host;  ///< False once the player has overruled the `mode` attribute.
  bool left_ghost;      ///< The race that the `ghost` attribute began has been left.
  int steps_back;       ///< How many calls of `back` lead to the start screen.
  bool muted;
  int volume;
  bool high_contrast;
  bool reduced_motion;
  bool animating;
  bool takes_drags;
  int revision;  ///< Changes whenever `screen` does, except for `percent_watched`.
};

WINGBEAT_EXPORT(status) Status status() {
  const game::Game& game = the_game();
  return {.state = game.state(),
          .score = game.score(),
          .best = game.best(),
          .seed = export_seed(game.course()),
          .mode = game.course().rules().name,
          .mode_from_host = game.config().mode.has_value(),
          .left_ghost = has_left_ghost(),
          .steps_back = game.steps_back(),
          .muted = game.config().muted,
          .volume = game.preferences().volume(),
          .high_contrast = game.preferences().look().high_contrast,
          .reduced_motion = game.preferences().look().reduced_motion,
          .animating = game.animating(),
          .takes_drags = game.takes_drags(),
          .revision = static_cast<int>(game.revision())};
}

/// The seed or the code of the player's course, which a replay on show does not change.
WINGBEAT_EXPORT(course_name) Text course_name() {
  const sim::Course& course = the_game().session().series.course();
  return temporary(course.made ? replay::encode_course(course) : std::to_string(course.seed));
}

/// What a widget is to assistive technology.
enum class Role : std::uint8_t { text, heading, button, toggle, slider };

struct Widget {
  Role role;
  int control;  ///< The control's id; 0 for plain text.
  Text label;
  bool on;
  bool waiting;
  int left;
  int top;
  int width;
  int height;
};

struct Screen {
  List<Widget> widgets;  ///< In reading order, without those that only decorate.
  int focused;           ///< A control's id, or 0.
  int percent_watched;   ///< The value of a replay's slider.
  Text language;
  Text how_to_play;
};

namespace {

Role role_of(const ui::Widget& widget) {
  if (widget.role == ui::Role::slider) return Role::slider;
  if (widget.role == ui::Role::toggle) return Role::toggle;
  if (widget.is_control()) return Role::button;
  return widget.role == ui::Role::heading ? Role::heading : Role::text;
}

}  // namespace

WINGBEAT_EXPORT(screen) Screen screen() {
  const game::Game& game = the_game();
  std::vector<Widget> widgets;
  for (const ui::Widget& widget : game.widgets()) {
    const Text label = temporary(widget.spoken());
    if (label.empty() && !widget.is_control()) continue;
    widgets.push_back({.role = role_of(widget),
                       .control = widget.id,
                       .label = label,
                       .on = widget.on,
                       .waiting = widget.waiting,
                       .left = widget.rect.left,
                       .top = widget.rect.top,
                       .width = widget.rect.width,
                       .height = widget.rect.height});
  }
  const text::Language tr = game.preferences().language();
  const bool watching = game.state() == game::State::watching;
  return {.widgets = temporary(std::move(widgets)),
          .focused = game.focused(),
          .percent_watched = watching ? game.frame().motion.progress * 100 / fraction_one : 0,
          .language = tr.tag(),
          .how_to_play = temporary(tr("Space flaps, P pauses and M mutes. Tab leads to the buttons."))};
}

}  // namespace wingbeat::wasm
