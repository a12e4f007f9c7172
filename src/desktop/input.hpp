#pragma once

#include <string>

#include "app/app.hpp"
#include "desktop/gamepads.hpp"
#include "desktop/window.hpp"

namespace wingbeat::desktop {

/// Tells the app what the player did.
class Input {
 public:
  Input(app::App& app, Window& window) : app_(app), window_(window) {}

  /// Whether the event may have changed the picture.
  bool handle(const SDL_Event& event, app::Microseconds time);

 private:
  bool press_key(const SDL_KeyboardEvent& event, app::Microseconds time);
  bool touch(const SDL_TouchFingerEvent& event, app::Microseconds time);
  void drop(const SDL_DropEvent& event);

  app::App& app_;
  Window& window_;
  Gamepads gamepads_;
  std::string dropped_text_;
};

}  // namespace wingbeat::desktop
