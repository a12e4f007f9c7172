#pragma once

#include "game/events.hpp"
#include "replay/code.hpp"
#include "text/texts.hpp"

namespace wingbeat::game {

/// What to tell the player of a replay that cannot be used.
const char* message_for(replay::Fault fault, const text::Texts& texts);
const char* message_for(Notice notice, const text::Texts& texts);

}  // namespace wingbeat::game
