#include "game/screen.hpp"

#include "game/player_buttons.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

using ui::Key;

/// Whether a widget says what its screen is about. Counts, lists and the bar do not.
bool is_in_summary(const ui::Widget& widget) {
  switch (widget.role) {
    case ui::Role::heading:
    case ui::Role::text:
    case ui::Role::paragraph:
      return widget.style != ui::Style::banner;
    case ui::Role::number:
      return widget.on_panel;
    case ui::Role::picture:
      return widget.shows<ui::Medal>() ? widget.value.empty() : !widget.shows<ui::Logo>();
    default:
      return false;
  }
}

}  // namespace

std::string Screen::summary() {
  // A small box shows less, but there is always room to speak.
  ui::Layout roomy(ui::fit({.size = {2 * ui::usual_scene.width, ui::usual_scene.height}}));
  lay_out(roomy);
  std::string words;
  for (const ui::Widget& widget : roomy.widgets()) {
    if (!is_in_summary(widget) || widget.label.empty()) continue;
    if (!words.empty()) words += words.ends_with('!') || words.ends_with('.') ? " " : ". ";
    words += widget.spoken();
  }
  return words;
}

bool Screen::press_main_button() const {
  if (laid_out.main_action()) laid_out.main_action()(1);
  return bool(laid_out.main_action());
}

void Screen::flap(int /*player*/) {
  if (state() != State::menu) press_main_button();
}

void Screen::pause() {
  if (state() == State::playing) screens.replace(paused_screen(*this));
}

void Screen::restart() {
  series.restart();
  go_home(*this);
}

bool Screen::press(const ui::Press& press) {
  const Key key = press.key;
  if (state() == State::menu) {
    if (key == Key::escape || key == Key::cancel || (key == Key::confirm && !press_main_button()))
      screens.pop();
  } else if (key == Key::escape && state() != State::playing) {
    return false;
  } else if (key == Key::escape || key == Key::pause) {
    pause();
  } else if (key == Key::restart) {
    restart();
  } else if (key != Key::next && key != Key::previous) {
    if (const auto player = player_of(press, round().players(), viewport.ui_size.width)) flap(*player);
  }
  return true;
}

bool Screen::wants_key(Key key) const {
  // Space flaps wherever a hint says so.
  if (key == Key::space) return state() == State::playing || (state() == State::ready && round().solo());
  if (key == Key::escape || key == Key::cancel) return state() != State::ready && state() != State::over;
  return state() == State::playing || state() == State::intro;
}

}  // namespace wingbeat::game
