#pragma once

#include "game/game.hpp"

namespace wingbeat::wasm {

/// One instance of the module is one game. It is there once `configure` has been called.
game::Game& the_game();
/// Whether the race that the `ghost` attribute began has been left, or replaced by something that was opened.
bool has_left_ghost();

}  // namespace wingbeat::wasm
