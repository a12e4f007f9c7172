// Gamepads in the real window. SDL's virtual joysticks stand in for the devices.
#include "tests/desktop/in_window.hpp"

namespace wingbeat::desktop {
namespace {

class WithGamepad : public InWindow {
 protected:
  SDL_Joystick* plug_in(SDL_JoystickType type, int axes, int buttons) {
    const int index = SDL_JoystickAttachVirtual(type, axes, buttons, 0);
    shell->frame(time);
    return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
  }

  void tap(SDL_Joystick* pad, int button) {
    for (const Uint8 state : {Uint8{SDL_PRESSED}, Uint8{SDL_RELEASED}}) {
      SDL_JoystickSetVirtualButton(pad, button, state);
      shell->frame(time);
    }
  }

  void move_stick(SDL_Joystick* pad, int axis, std::initializer_list<Sint16> values) {
    for (const Sint16 value : values) {
      SDL_JoystickSetVirtualAxis(pad, axis, value);
      shell->frame(time);
    }
  }
};

TEST_F(WithGamepad, AGamepadFlapsAndPausesWhenUnplugged) {
  SDL_Joystick* pad = plug_in(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15);
  ASSERT_NE(pad, nullptr);
  tap(pad, SDL_CONTROLLER_BUTTON_A);
  pass(2);
  move_stick(pad, SDL_CONTROLLER_AXIS_LEFTY, {32000, 0});
  pass(2);
  move_stick(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, {-32768, 32767, -32768});
  EXPECT_EQ(finish_round().flaps, (std::vector{0, 49}));

  tap(pad, SDL_CONTROLLER_BUTTON_A);
  tap(pad, SDL_CONTROLLER_BUTTON_A);
  EXPECT_EQ(game.state(), State::playing);
  SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
  EXPECT_TRUE(reaches(State::paused));
}

TEST_F(WithGamepad, StickAndPadMoveTheFocusOneStepAtATime) {
  SDL_Joystick* pad = plug_in(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15);
  tap(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
  const ui::ControlId first = game.focused();
  EXPECT_NE(first, 0);
  move_stick(pad, SDL_CONTROLLER_AXIS_LEFTY, {0, 21000, 18000, 22000, 32000, 0});
  EXPECT_NE(game.focused(), first);
  tap(pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
  EXPECT_EQ(game.focused(), first);
}

TEST_F(WithGamepad, AGamepadKeepsTheScreenSaverOffUntilAMinuteAfterItsLastPress) {
  SDL_Joystick* pad = plug_in(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15);
  EXPECT_EQ(SDL_IsScreenSaverEnabled(), SDL_TRUE);
  for (int press = 0; press < 2; ++press) {
    tap(pad, SDL_CONTROLLER_BUTTON_A);
    shell->frame(time += 59'000'000);
    EXPECT_EQ(SDL_IsScreenSaverEnabled(), SDL_FALSE);
  }
  shell->frame(time += 2'000'000);
  EXPECT_EQ(SDL_IsScreenSaverEnabled(), SDL_TRUE);
}

TEST_F(WithGamepad, ASingleSwitchFlaps) {
  tap(plug_in(SDL_JOYSTICK_TYPE_UNKNOWN, 0, 1), 0);
  EXPECT_EQ(game.state(), State::playing);
}

TEST_F(WithGamepad, TwoGamepadsAreTwoPlayers) {
  game::HostConfig config = game.config();
  config.players = 2;
  game.configure(config);
  SDL_Joystick* first = plug_in(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15);
  SDL_Joystick* second = plug_in(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15);
  tap(first, SDL_CONTROLLER_BUTTON_A);
  EXPECT_EQ(game.state(), State::ready);
  tap(second, SDL_CONTROLLER_BUTTON_A);
  pass(25);
  tap(second, SDL_CONTROLLER_BUTTON_A);
  finish_round();
  EXPECT_EQ(game.round().winner(), 1);
}

TEST_F(WithGamepad, AGamepadMovesAGapInTheEditor) {
  open_editor();
  SDL_Joystick* pad = plug_in(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15);
  for (const int button :
       {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_A,
        SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A}) {
    pass(10);
    tap(pad, button);
  }
  EXPECT_TRUE(until([] { return saved_gap() == std::pair(124, 284); }));
}

}  // namespace
}  // namespace wingbeat::desktop
