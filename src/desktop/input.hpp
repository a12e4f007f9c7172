#pragma once

#include <string>

#include "desktop/gamepads.hpp"
#include "desktop/window.hpp"
#include "game/app.hpp"

namespace wingbeat::desktop {

/// Tells the app what the player did.
class Input {
 public:
  Input(game::App& app, Window& window) : app_(app), window_(window) {}

  /// Whether the event may have changed the picture.
  bool handle(const SDL_Event& event, ui::Microseconds time);

 private:
  bool press_key(const SDL_KeyboardEvent& event, ui::Microseconds time);
  bool touch(const SDL_TouchFingerEvent& event, ui::Microseconds time);
  void drop(const SDL_DropEvent& event);

  game::App& app_;
  Window& window_;
  Gamepads gamepads_;
  std::string dropped_text_;
};

}  // namespace wingbeat::desktop
