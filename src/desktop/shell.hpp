#pragma once

#include "desktop/input.hpp"
#include "desktop/save_worker.hpp"
#include "desktop/speaker.hpp"
#include "desktop/window.hpp"
#include "game/game.hpp"
#include "present/painter.hpp"

namespace wingbeat::desktop {

/// Runs a game in a window, with the machine's input, sound, clipboard and save file.
class Shell {
 public:
  /// Opens the window and loads the save. Throws `std::runtime_error` where there is no display.
  Shell(game::Game& game, bool fullscreen);

  /// Runs frames by the real clock until the window is closed, and saves.
  void run();
  /// Takes the input that is waiting, brings the game up to `now` and draws it, if need be. Tells whether it
  /// drew.
  bool frame(ui::Microseconds now);

 private:
  void handle(const SDL_Event& event);
  void handle(const SDL_WindowEvent& event);
  /// Tells the game the date and the system's languages.
  void report_system();
  void follow_display();
  void handle(const game::Event& event);
  void save_records(std::string_view text);
  void load_records();

  game::Game& game_;
  Sdl sdl_;
  Window window_;
  TranslationFile translation_{game_};
  Input input_{game_, window_, translation_};
  Mixer mixer_;
  Speaker speaker_{mixer_};
  SaveWorker save_worker_;
  present::Painter painter_;

  ui::Microseconds time_ = 0;  ///< How far the game has run.
  ui::Display display_{};
  bool moving_ = false;  ///< Whether the last frame called for another.
  bool stale_ = true;    ///< Whether the window shows something else than it should.
  bool closed_ = false;
};

}  // namespace wingbeat::desktop
