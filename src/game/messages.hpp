#pragma once

#include <span>
#include <string>

#include "game/events.hpp"
#include "replay/code.hpp"
#include "text/texts.hpp"

namespace wingbeat::game {

/// What to tell the player of a replay that cannot be used.
const char* message_for(replay::Fault fault, const text::Texts& texts);
/// The same for a course code.
const char* message_for_course(replay::Fault fault, const text::Texts& texts);
/// Names the lines of a list whose entries were left out.
std::string message_for_lines(std::span<const int> lines, const text::Texts& texts);
const char* message_for(Notice notice, const text::Texts& texts);

}  // namespace wingbeat::game
