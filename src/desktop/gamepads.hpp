#pragma once

#include <array>
#include <map>
#include <optional>

#include "desktop/sdl.hpp"
#include "game/game.hpp"

namespace wingbeat::desktop {

/// Opens pads as they are plugged in and passes their presses on.
class Gamepads {
 public:
  /// Handles a gamepad's event, and tells whether it reached the game.
  bool handle(const SDL_Event& event, game::Game& game, ui::Microseconds time);
  /// Keeps the screen saver off while a pad is in use, since systems count only keys and mice as activity.
  void update_screen_saver(ui::Microseconds time) const;

 private:
  struct Pad {
    Owned<SDL_Joystick, SDL_JoystickClose> joystick;
    /// Empty for a device whose layout SDL does not know, such as a single switch.
    Owned<SDL_GameController, SDL_GameControllerClose> controller;
    std::array<int, SDL_CONTROLLER_AXIS_MAX> direction{};  ///< Where each axis is pushed: -1, 0 or 1.
  };

  void open(int device_index);
  std::optional<ui::Key> key_for_stick(const SDL_ControllerAxisEvent& event, bool flying);

  std::map<SDL_JoystickID, Pad> pads_;
  ui::Microseconds in_use_until_ = 0;
};

}  // namespace wingbeat::desktop
