#pragma once

#include <cstdint>
#include <variant>

#include "desktop/sdl.hpp"
#include "ui/input.hpp"

namespace wingbeat::desktop {

/// A key's action that the window handles, not the game.
enum class Shortcut : std::uint8_t { none, fullscreen, paste };

using KeyMeaning = std::variant<Shortcut, ui::Key>;

KeyMeaning command_for(const SDL_KeyboardEvent& event);

}  // namespace wingbeat::desktop
