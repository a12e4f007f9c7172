#pragma once

#include <string>

#include "desktop/gamepads.hpp"
#include "desktop/translation_file.hpp"
#include "desktop/window.hpp"
#include "game/game.hpp"

namespace wingbeat::desktop {

/// Tells the game what the player did.
class Input {
 public:
  Input(game::Game& game, Window& window, TranslationFile& translation)
      : game_(game), window_(window), translation_(translation) {}

  /// Passes an SDL event to the game, and tells whether it may have changed the picture.
  bool handle(const SDL_Event& event, ui::Microseconds time);
  const Gamepads& gamepads() const { return gamepads_; }

 private:
  Point to_ui(Point place) const { return window_.to_ui(place, game_.viewport()); }
  bool press_key(const SDL_KeyboardEvent& event, ui::Microseconds time);
  bool touch(const SDL_TouchFingerEvent& event, ui::Microseconds time);
  void drop(const SDL_DropEvent& event);

  game::Game& game_;
  Window& window_;
  TranslationFile& translation_;
  Gamepads gamepads_;
  Point mouse_{};  ///< In UI pixels. A wheel's event has no place of its own.
  std::string dropped_text_;
};

}  // namespace wingbeat::desktop
