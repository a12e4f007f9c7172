// From presses to controls, the focus and the top screen.
#include <algorithm>
#include <utility>

#include "game/game.hpp"
#include "ui/focus.hpp"

namespace wingbeat::game {

using ui::Key;

bool Game::press(ui::Press press) {
  const bool only_edits = press.repeat || press.key == Key::undo || press.key == Key::redo;
  if (only_edits && !(takes_drags() && top().wants_key(press.key))) return false;
  // A pointer that comes down twice was lifted where the shell could not see it.
  if (press.at) release(press.pointer, true);
  if (press.at && top().dragging()) return true;
  advance(press.time);
  if (awaits_check()) return true;
  session_.host.device = press.device;
  if (press.key == Key::mute) {
    session_.preferences.toggle_mute();
    refresh();
    return true;
  }
  const ui::Press as_pressed = press;
  if (press.key == Key::space && !top().wants_key(Key::space)) press.key = Key::confirm;

  // This may change the widgets.
  if (!press.at || control_for(press)) release_all();
  const ui::Widget* control = control_for(press);
  if (!guard_.accepts(as_pressed, control, widgets())) return true;

  bool used = true;
  if (press.at || press.key == Key::space) top().focused = 0;
  if (control) {
    if (control->role == ui::Role::slider)
      held_slider_ = control->id;
    else
      session_.outbox.play(present::Cue::button);
    top().laid_out.action_of(control->id)(press.at                 ? control->value_at(press.at->x)
                                          : press.key == Key::left ? -1
                                                                   : 1);
  } else if (press.at && takes_drags()) {
    touching_.push_back(press.pointer);
    top().touch({ui::Touch::Phase::down, press.pointer, *press.at});
  } else if (top().wants_key(press.key) || !move_focus(press.key)) {
    used = top().press(press);
  }
  refresh();
  return used;
}

const ui::Widget* Game::control_for(const ui::Press& press) const {
  if (press.at) return ui::control_at(widgets(), *press.at);
  const ui::Widget* control = ui::find_control(widgets(), focused());
  if (!control) return nullptr;
  const bool steps = control->role == ui::Role::choice && (press.key == Key::left || press.key == Key::right);
  return steps || (press.key == Key::confirm && control->role != ui::Role::slider) ? control : nullptr;
}

bool Game::move_focus(Key key) {
  const ui::Widget* control = ui::find_control(widgets(), focused());
  if (control && (key == Key::escape || key == Key::cancel)) {
    top().focused = 0;
    return true;
  }
  const bool sideways = key == Key::left || key == Key::right;
  if (sideways && control && control->role == ui::Role::slider) return false;
  // Until Down or Tab enters the controls, the other arrows are keys like any other.
  const bool among_controls = control != nullptr || state() == State::menu;
  const bool moves = key == Key::next || key == Key::previous || key == Key::down ||
                     (among_controls && (sideways || key == Key::up));
  const bool back = key == Key::up || key == Key::left || key == Key::previous;
  if (moves) top().focused = ui::next_focus(widgets(), focused(), back ? -1 : 1);
  return moves;
}

void Game::drag(Point to, ui::PointerId pointer) {
  if (std::ranges::count(touching_, pointer) > 0)
    top().touch({ui::Touch::Phase::move, pointer, to});
  else if (const ui::Widget* slider = ui::find_control(widgets(), held_slider_))
    top().laid_out.action_of(slider->id)(slider->value_at(to.x));
  else
    return;
  refresh();
}

void Game::release(ui::PointerId pointer, bool cancelled) {
  held_slider_ = 0;
  if (std::erase(touching_, pointer) == 0) return;
  top().touch({cancelled ? ui::Touch::Phase::cancel : ui::Touch::Phase::up, pointer});
  refresh();
}

void Game::release_all() {
  held_slider_ = 0;
  while (!touching_.empty()) release(touching_.back(), true);
}

void Game::wheel(const ui::Wheel& wheel) {
  top().wheel(wheel);
  refresh();
}

void Game::hover(std::optional<Point> at) {
  const ui::Widget* control = at ? ui::control_at(widgets(), *at) : nullptr;
  hovered_ = control ? control->id : 0;
}

void Game::activate(ui::ControlId control, ui::Microseconds time) {
  focus(control);
  if (control != 0 && focused() == control)
    press({.time = time, .device = session_.host.device, .key = Key::confirm});
}

void Game::focus(ui::ControlId control) {
  if (!ui::find_control(widgets(), control)) control = 0;
  // A hint may depend on whether a control has the focus.
  if (std::exchange(top().focused, control) != control) lay_out();
}

void Game::flap(ui::Microseconds time) {
  advance(time);
  if (awaits_check() || !guard_.accepts({}, nullptr, widgets())) return;
  top().flap(0);
  refresh();
}

}  // namespace wingbeat::game
