#include "desktop/input.hpp"

#include <system_error>

#include "desktop/files.hpp"
#include "desktop/keyboard.hpp"

namespace wingbeat::desktop {

bool Input::handle(const SDL_Event& event, ui::Microseconds time) {
  switch (event.type) {
    case SDL_KEYDOWN:
      return press_key(event.key, time);
    case SDL_MOUSEBUTTONDOWN:
      if (event.button.which == SDL_TOUCH_MOUSEID) return false;
      game_.press({.time = time, .device = ui::Device::mouse, .at = to_ui({event.button.x, event.button.y})});
      return true;
    case SDL_MOUSEMOTION:
      if (event.motion.which == SDL_TOUCH_MOUSEID) return false;
      mouse_ = to_ui({event.motion.x, event.motion.y});
      game_.hover(mouse_);
      if (event.motion.state != 0) game_.drag(mouse_);
      return true;
    case SDL_MOUSEBUTTONUP:
      if (event.button.which != SDL_TOUCH_MOUSEID) game_.release();
      return true;
    case SDL_MOUSEWHEEL:
      game_.wheel({mouse_, {event.wheel.x * ui::Wheel::notch, -event.wheel.y * ui::Wheel::notch}});
      return true;
    case SDL_FINGERUP:
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
      return touch(event.tfinger, time);
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
    case SDL_DROPCOMPLETE:
      drop(event.drop);
      return true;
    default:
      return gamepads_.handle(event, game_, time);
  }
}

bool Input::press_key(const SDL_KeyboardEvent& event, ui::Microseconds time) {
  const KeyMeaning meaning = command_for(event);
  if (const auto* key = std::get_if<ui::Key>(&meaning)) {
    game_.press({.time = time, .key = *key, .repeat = event.repeat != 0});
  } else if (meaning == KeyMeaning{Shortcut::fullscreen}) {
    window_.toggle_fullscreen();
  } else if (meaning == KeyMeaning{Shortcut::paste}) {
    const Owned<char, SDL_free> text{SDL_GetClipboardText()};
    if (text) game_.open(text.get());
  }
  return meaning != KeyMeaning{Shortcut::none};
}

bool Input::touch(const SDL_TouchFingerEvent& event, ui::Microseconds time) {
  // A trackpad reports fingers too, but they only move the mouse.
  const SDL_TouchDeviceType type = SDL_GetTouchDeviceType(event.touchId);
  if (type == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || type == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE) return false;

  const Size size = window_.size();
  const Point place{static_cast<int>(event.x * static_cast<float>(size.width)),
                    static_cast<int>(event.y * static_cast<float>(size.height))};
  // The mouse is 0.
  const auto finger = static_cast<ui::PointerId>(event.fingerId & 0xFFFFFF) + 1;
  if (event.type == SDL_FINGERDOWN)
    game_.press({.time = time, .device = ui::Device::touch, .at = to_ui(place), .pointer = finger});
  else if (event.type == SDL_FINGERUP)
    game_.release(finger);
  else
    game_.drag(to_ui(place), finger);
  return true;
}

void Input::drop(const SDL_DropEvent& event) {
  const Owned<char, SDL_free> dropped{event.file};
  // Each file comes as an event of its own, and on X11 so does each line of a text.
  if (event.type == SDL_DROPTEXT) {
    dropped_text_.append(dropped.get()).push_back('\n');
  } else if (event.type == SDL_DROPFILE) {
    try {
      const std::filesystem::path path = utf8_path(dropped.get());
      if (translation_.follow(path) || dropped_text_.size() > profile::max_save_bytes) return;
      dropped_text_.append(read_plain_file(path, profile::max_save_bytes + 1)).push_back('\n');
    } catch (const std::system_error&) {
      game_.notify(game::Notice::unreadable_file);
    }
  } else if (!dropped_text_.empty()) {
    game_.open(dropped_text_);
    dropped_text_.clear();
  }
}

}  // namespace wingbeat::desktop
