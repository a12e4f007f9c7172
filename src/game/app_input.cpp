// From presses to actions.
#include <algorithm>
#include <utility>

#include "game/app.hpp"

namespace wingbeat::game {
namespace {

/// A player who is still tapping must not dismiss Game Over unseen.
constexpr Microseconds over_guard = 400 * millisecond;

}  // namespace

bool App::begin_input(Device device, Microseconds time) {
  const Screen before = model_.screen;
  advance(time);
  if (model_.device != device) {
    model_.device = device;
    refresh();
  }
  if (model_.screen == Screen::intro) {
    go_to(Screen::ready);
    return false;
  }
  // A press meant for the flight must not undo the pause that a stall has just caused.
  const bool stalled = before != Screen::paused && model_.screen == Screen::paused;
  const bool guarded = model_.screen == Screen::over && model_.screen_age < over_guard;
  return !stalled && !guarded && model_.screen != Screen::crashed;
}

void App::press(Key key, Device device, Microseconds time) {
  if (key == Key::mute) {
    advance(time);
    perform(Action::mute);
    return;
  }
  if (!begin_input(device, time)) return;
  const State now = state();
  const bool leaves = key == Key::escape || key == Key::cancel;
  const bool pauses = key == Key::escape || key == Key::pause;

  if (key == Key::restart && now != State::menu && now != State::watching) {
    restart();
  } else if (now == State::playing) {
    if (pauses)
      pause();
    else if (key != Key::next && key != Key::previous)
      press_anywhere();
  } else if (navigate(key)) {
    return;
  } else if (now == State::watching) {
    press_in_film(key);
  } else if (now == State::menu) {
    if (leaves || key == Key::confirm) perform(Action::back);
  } else if (now != State::paused && (key == Key::escape || (leaves && focused_ != Action::none))) {
    focus(Action::none);
  } else {
    press_anywhere();
  }
}

/// Moves the focus or uses the focused control. False for a key that does neither here.
bool App::navigate(Key key) {
  const Widget* focused = control(focused_);
  const bool back = key == Key::up || key == Key::left || key == Key::previous;
  const bool sideways = key == Key::left || key == Key::right;
  const bool arrow = sideways || key == Key::up || key == Key::down;
  // Until Down or Tab enters the controls, the other arrows are keys like any other.
  const bool steering = focused != nullptr || state() == State::menu || key == Key::down;
  if (focused && key == Key::confirm) {
    click(*focused, std::nullopt);
  } else if (focused && sideways && focused->is_choice()) {
    play(Cue::button);
    perform(focused_, back ? -1 : 1);
  } else if (key == Key::next || key == Key::previous || (arrow && steering)) {
    move_focus(back ? -1 : 1);
  } else {
    return false;
  }
  return true;
}

/// The ring of controls has a place with no focus, where a press does what it does on the open scene.
/// A main button stands for that place.
void App::move_focus(int direction) {
  const auto count = static_cast<int>(widgets_.size());
  const auto index_of = [&](auto matches) {
    return static_cast<int>(std::ranges::find_if(widgets_, matches) - widgets_.begin());
  };
  const int main = index_of([](const Widget& widget) { return widget.role == Role::main_button; });
  int index = focused_ == Action::none
                  ? main
                  : index_of([&](const Widget& widget) { return widget.action == focused_; });
  const auto stops = [&] { return index == count ? main == count : widgets_[index].is_control(); };
  do {
    index = (index + direction + count + 1) % (count + 1);
  } while (!stops());
  focus(index == count ? Action::none : widgets_[index].action);
}

void App::press_in_film(Key key) {
  if (key == Key::left || key == Key::right)
    perform(key == Key::left ? Action::seek_back : Action::seek_forward);
  else if (key == Key::up)
    perform(Action::playback_rate);
  else if (key == Key::restart)
    seek(0);
  else if (key == Key::escape || key == Key::cancel)
    perform(Action::back);
  else if (key == Key::pause)
    perform(Action::playback_pause);
  else
    press_anywhere();
}

/// The one button with which the whole game can be played.
void App::press_anywhere() {
  const Screen screen = model_.screen;
  if (screen == Screen::ready || screen == Screen::playing) flap_now();
  if (screen == Screen::paused) resume();
  if (screen == Screen::over) next_course();
  if (screen == Screen::watching && model_.film) {
    const bool done = model_.film->autopilot || model_.film->stage.world().crash;
    perform(done ? Action::back : Action::playback_pause);
  }
}

void App::flap(Microseconds time) {
  if (begin_input(model_.device, time) && state() != State::watching) press_anywhere();
}

void App::point(Point at, Device device, Microseconds time) {
  if (!begin_input(device, time)) return;
  focus(Action::none);
  const Widget* widget = widget_at(at);
  if (!widget) {
    press_anywhere();
  } else if (widget->is_control()) {
    click(*widget, at.x);
  } else {
    const std::int64_t ticks = model_.shown().run().result.ticks;
    seek(static_cast<int>(ticks * (at.x - widget->rect.left) / (widget->rect.width - 1)));
  }
}

void App::activate(Action action, std::optional<int> x, Microseconds time) {
  if (!begin_input(model_.device, time)) return;
  if (const Widget* widget = control(action)) click(*widget, x);
}

void App::hover(std::optional<Point> at) {
  const Widget* widget = at ? widget_at(*at) : nullptr;
  hovered_ = widget ? widget->action : Action::none;
}

void App::focus(Action action) {
  if (!control(action)) action = Action::none;
  if (action != focused_) ++revision_;
  focused_ = action;
}

const Widget* App::control(Action action) const {
  for (const Widget& widget : widgets_) {
    if (widget.is_control() && widget.action == action) return &widget;
  }
  return nullptr;
}

const Widget* App::widget_at(Point at) const {
  for (const Widget& widget : widgets_) {
    // A tap in the gap between two buttons was meant for one of them.
    if (widget.is_control() ? contains(inset(widget.rect, -2), at)
                            : widget.role == Role::timeline && contains(widget.rect, at))
      return &widget;
  }
  return nullptr;
}

void App::click(const Widget& widget, std::optional<int> x) {
  const Rect stepper = widget.stepper();
  const bool on_left_arrow =
      widget.is_choice() && x && *x >= stepper.left - 8 && *x < stepper.left + stepper.width / 3;
  play(Cue::button);
  perform(widget.action, on_left_arrow ? -1 : 1);
}

void App::perform(Action action, int direction) {
  switch (action) {
    case Action::pause:
      return pause();
    case Action::resume:
      return resume();
    case Action::restart:
      return restart();
    case Action::next_course:
      return next_course();
    case Action::retry:
      ready(model_.stage.run().seed, true);
      return go_to(Screen::ready);
    case Action::daily:
      return toggle_daily();
    case Action::watch_last:
      return start_film(last_run_, false);
    case Action::watch_best:
    case Action::watch_daily:
      watch((action == Action::watch_best ? model_.board().best : model_.board().daily).code);
      return;
    case Action::watch_autopilot:
      return start_film({.mode = model_.mode(), .seed = seed()}, true);
    case Action::open_records:
    case Action::open_settings:
      model_.screen_below = model_.screen;
      return go_to(action == Action::open_records ? Screen::records : Screen::settings);
    case Action::back:
      return go_to(std::exchange(model_.screen_below, Screen::ready));
    case Action::share:
      return emit(Event::Kind::share);
    case Action::fullscreen:
      return emit(Event::Kind::fullscreen);
    case Action::mute:
      return set_muted(!model_.muted);
    default:
      if (action >= Action::mode)
        step_setting(setting_of(action), direction);
      else if (model_.film)
        control_film(*model_.film, action, direction);
  }
}

void App::step_setting(Setting setting, int direction) {
  SettingRange range = range_of(setting);
  if (setting == Setting::plumage) range.high = model_.profile.records().highest_medal();
  int value = std::min(model_.setting(setting), range.high);
  if (setting == Setting::volume && std::exchange(model_.muted, false)) value = 0;
  value += direction * range.step;
  model_.profile.choose(setting, value > range.high ? range.low : value < range.low ? range.high : value);
  model_.from_host[setting] = unset;
  emit(Event::Kind::save);
  ready_again_if_unflown();
}

}  // namespace wingbeat::game
