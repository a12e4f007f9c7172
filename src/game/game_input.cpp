// From presses to commands.
#include "game/game.hpp"
#include "ui/focus.hpp"

namespace wingbeat::game {

using ui::Action;
using ui::Key;

bool Game::press(ui::Press press) {
  advance(press.time);
  session_.host.device = press.device;
  if (press.key == Key::mute) {
    handle({Action::mute});
    return true;
  }
  if (press.key == Key::space && !top().space_flaps()) press.key = Key::confirm;

  // This may change the widgets.
  release();
  const ui::Widget* control = control_for(press);
  ui::Command command = !control   ? top().command_for(press)
                        : press.at ? control->command_at(press.at->x)
                                   : control->command;
  if (control && press.key == Key::left) command.value = -1;

  if (!accepts(press, command, control != nullptr)) return true;
  if (press.at || press.key == Key::space) focus(0);
  if (control) {
    holds_knob_ = press.at && control->role == ui::Role::timeline;
    click(command);
  } else if (press.at && takes_drags()) {
    dragging_ = true;
    top().grab(*press.at);
    refresh();
  } else if (!move_focus(press.key, command)) {
    handle(command);
    return press.key != Key::escape || command.action != Action::none;
  }
  return true;
}

const ui::Widget* Game::control_for(const ui::Press& press) const {
  if (press.at) return ui::control_at(widgets(), *press.at);
  const ui::Widget* control = ui::find_control(widgets(), focused());
  if (!control) return nullptr;
  const bool steps = control->is_choice() && (press.key == Key::left || press.key == Key::right);
  return steps || (press.key == Key::confirm && control->role != ui::Role::timeline) ? control : nullptr;
}

bool Game::accepts(ui::Press press, const ui::Command& command, bool on_control) {
  using Effect = PressGuard::Effect;
  const bool flight =
      state() == State::playing || (state() == State::ready && command.action == Action::flap);
  press.time = clock_.now();
  // A button may give way to another under the finger, as "Fix it" does to "Try".
  const bool control_replaced = on_control && last_pressed_control_ != 0 &&
                                ui::find_control(widgets(), last_pressed_control_) == nullptr;
  last_pressed_control_ = on_control ? command.id() : 0;
  const Effect effect = flight ? Effect::flight : on_control ? Effect::control : Effect::other;
  return guard_.accepts(press, effect, control_replaced);
}

bool Game::move_focus(Key key, const ui::Command& command) {
  if (state() == State::playing || state() == State::intro) return false;
  const ui::Widget* control = ui::find_control(widgets(), focused());
  if (control && (key == Key::escape || key == Key::cancel) && command.action != Action::back &&
      command.action != Action::resume) {
    focus(0);
    return true;
  }
  // The editor's cursor has the arrows until it leaves for the controls below, and Up leads back.
  if (command.action == Action::move_cursor && (!control || key == Key::up)) {
    focus(0);
    return control != nullptr;
  }
  // Where several play, an arrow may be a player's own button.
  if (!round().solo() && command.action == Action::flap && key == Key::up && state() == State::ready)
    return false;
  const bool sideways = key == Key::left || key == Key::right;
  if (sideways && control && control->role == ui::Role::timeline) return false;
  // Until Down or Tab enters the controls, the other arrows are keys like any other.
  const bool among_controls = control != nullptr || state() == State::menu;
  const bool moves = key == Key::next || key == Key::previous || key == Key::down ||
                     (among_controls && (sideways || key == Key::up));
  const bool back = key == Key::up || key == Key::left || key == Key::previous;
  if (moves) focus(ui::next_focus(widgets(), focused(), back ? -1 : 1));
  return moves;
}

void Game::click(const ui::Command& command) {
  if (command.action != Action::seek) session_.outbox.play(present::Cue::button);
  handle(command);
}

void Game::drag(Point to) {
  const ui::Widget* timeline = ui::find_control(widgets(), ui::Command{Action::seek}.id());
  if (timeline && holds_knob_) handle(timeline->command_at(to.x));
  if (!dragging_) return;
  top().drag(to);
  refresh();
}

void Game::release() {
  holds_knob_ = false;
  if (!std::exchange(dragging_, false)) return;
  top().drop();
  refresh();
}

void Game::hover(std::optional<Point> at) {
  const ui::Widget* control = at ? ui::control_at(widgets(), *at) : nullptr;
  hovered_ = control ? control->command.id() : 0;
}

void Game::activate(ui::ControlId control, ui::Microseconds time) {
  focus(control);
  if (control != 0 && focused() == control)
    press({.time = time, .device = session_.host.device, .key = Key::confirm});
}

void Game::focus(ui::ControlId control) {
  if (!ui::find_control(widgets(), control)) control = 0;
  if (std::exchange(stack_.back().focused, control) == control) return;
  ++revision_;
  // A hint may depend on whether a control has the focus.
  if (top().has_focused_control != (control != 0)) lay_out();
}

void Game::flap(ui::Microseconds time) {
  advance(time);
  const ui::Command command{Action::flap};
  if (accepts({.device = session_.host.device}, command, false) && state() != State::watching)
    handle(command);
}

}  // namespace wingbeat::game
