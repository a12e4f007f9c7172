#include "desktop/sdl.hpp"

#include <string_view>

#include "desktop/terminal.hpp"

namespace wingbeat::desktop {
namespace {

/// With no display, SDL reports success and draws into memory.
bool is_unseen(std::string_view driver) {
  return driver == "offscreen" || driver == "dummy" || driver == "evdev";
}

}  // namespace

Sdl::Sdl() {
  SDL_SetMainReady();
  SDL_SetHint(SDL_HINT_APP_NAME, "Wingbeat");
  SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
  // Buttons go by their place: the lower one confirms on every make of pad.
  SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
  // SDL would switch off the desktop's compositor and screen saver for as long as the window exists.
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");

  if (SDL_Init(SDL_INIT_VIDEO) != 0 || is_unseen(SDL_GetCurrentVideoDriver())) {
    SDL_Quit();
    throw std::runtime_error(
        "there is no display to open a window on; 'wingbeat --help' lists the commands that need none");
  }
  SDL_InitSubSystem(SDL_INIT_AUDIO);
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
  // An input method, as for Chinese, would otherwise keep the keys for itself.
  SDL_StopTextInput();
  quit_when_terminal_closes();
}

}  // namespace wingbeat::desktop
