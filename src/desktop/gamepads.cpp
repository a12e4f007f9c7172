#include "desktop/gamepads.hpp"

#include <cstdlib>

namespace wingbeat::desktop {
namespace {

using ui::Key;

// Far apart, so that a stick trembling near one of them is one press.
constexpr int pressed_from = SDL_JOYSTICK_AXIS_MAX * 6 / 10;
constexpr int released_below = SDL_JOYSTICK_AXIS_MAX * 3 / 10;
/// So long after its last press, a pad no longer counts as in use.
constexpr ui::Microseconds idle_time = 60'000 * ui::millisecond;

std::optional<Key> key_of_button(int button) {
  switch (button) {
    case SDL_CONTROLLER_BUTTON_A:
      return Key::confirm;
    case SDL_CONTROLLER_BUTTON_B:
      return Key::cancel;
    case SDL_CONTROLLER_BUTTON_BACK:
      return Key::escape;
    case SDL_CONTROLLER_BUTTON_START:
      return Key::pause;
    case SDL_CONTROLLER_BUTTON_DPAD_UP:
      return Key::up;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN:
      return Key::down;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT:
      return Key::left;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT:
      return Key::right;
    case SDL_CONTROLLER_BUTTON_GUIDE:
    case SDL_CONTROLLER_BUTTON_MISC1:
      return std::nullopt;  // The system's menu and its screenshot or microphone button.
    default:
      return Key::other;
  }
}

}  // namespace

bool Gamepads::handle(const SDL_Event& event, game::Game& game, ui::Microseconds time) {
  std::optional<Key> key;
  switch (event.type) {
    case SDL_JOYDEVICEADDED:
      open(event.jdevice.which);
      break;
    case SDL_JOYDEVICEREMOVED:
      pads_.erase(event.jdevice.which);
      game.pause();
      return true;
    case SDL_JOYBUTTONDOWN:
      if (!SDL_GameControllerFromInstanceID(event.jbutton.which)) key = Key::confirm;
      break;
    case SDL_CONTROLLERBUTTONDOWN:
      key = key_of_button(event.cbutton.button);
      break;
    case SDL_CONTROLLERAXISMOTION:
      key = key_for_stick(event.caxis, game.state() == game::State::playing);
      break;
    default:
      break;
  }
  // All of these events name their device in the same place.
  const auto gamepad = static_cast<int>(std::distance(pads_.begin(), pads_.lower_bound(event.jdevice.which)));
  if (!key) return false;
  in_use_until_ = time + idle_time;
  game.press({.time = time, .device = ui::Device::gamepad, .key = *key, .gamepad = gamepad});
  return true;
}

void Gamepads::update_screen_saver(ui::Microseconds time) const {
  // Either call does nothing if nothing changes.
  if (time < in_use_until_)
    SDL_DisableScreenSaver();
  else
    SDL_EnableScreenSaver();
}

void Gamepads::open(int device_index) {
  Pad& pad = pads_[SDL_JoystickGetDeviceInstanceID(device_index)];
  pad.joystick.reset(SDL_JoystickOpen(device_index));
  pad.controller.reset(SDL_GameControllerOpen(device_index));
}

std::optional<Key> Gamepads::key_for_stick(const SDL_ControllerAxisEvent& event, bool flying) {
  int& direction = pads_[event.which].direction.at(event.axis);
  if (event.value * direction < released_below) direction = 0;
  if (direction != 0 || std::abs(event.value) < pressed_from) return std::nullopt;
  direction = event.value < 0 ? -1 : 1;

  if (event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || event.axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
    return Key::other;
  }
  if (flying) return std::nullopt;  // A thumb resting on the stick must not flap.
  if (event.axis == SDL_CONTROLLER_AXIS_LEFTX) return direction < 0 ? Key::left : Key::right;
  if (event.axis == SDL_CONTROLLER_AXIS_LEFTY) return direction < 0 ? Key::up : Key::down;
  return std::nullopt;
}

}  // namespace wingbeat::desktop
