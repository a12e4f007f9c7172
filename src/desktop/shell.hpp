#pragma once

#include "desktop/input.hpp"
#include "desktop/saver.hpp"
#include "desktop/speaker.hpp"
#include "desktop/window.hpp"
#include "game/app.hpp"
#include "present/painter.hpp"

namespace wingbeat::desktop {

/// Runs an app in a window, with the machine's input, sound, clipboard and save file.
class Shell {
 public:
  /// Opens the window and loads the save. Throws `std::runtime_error` where there is no display.
  Shell(game::App& app, bool fullscreen);

  /// Runs frames by the real clock until the window is closed, and saves.
  void run();
  /// Takes the input that is waiting, brings the game up to `now` and draws it, if need be. Tells whether it
  /// drew.
  bool frame(ui::Microseconds now);

 private:
  void handle(const SDL_Event& event);
  void handle(const SDL_WindowEvent& event);
  void obey(const game::Event& event);

  game::App& app_;
  Sdl sdl_;
  Window window_;
  Input input_{app_, window_};
  Mixer mixer_;
  Speaker speaker_{mixer_};
  Saver saver_;
  present::Painter painter_;

  ui::Microseconds time_ = 0;  ///< How far the game has run.
  int today_ = 0;
  bool moving_ = false;  ///< Whether the last frame called for another.
  bool stale_ = true;    ///< Whether the window shows something else than it should.
  bool closed_ = false;
};

}  // namespace wingbeat::desktop
