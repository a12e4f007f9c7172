#pragma once

#include "game/game.hpp"

namespace wingbeat::wasm {

/// One instance of the module is one game. It is there once `configure` has been called.
game::Game& the_game();

}  // namespace wingbeat::wasm
