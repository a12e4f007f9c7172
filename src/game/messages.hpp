#pragma once

#include <span>
#include <string>
#include <string_view>

#include "game/events.hpp"
#include "profile/profile.hpp"
#include "replay/code.hpp"
#include "text/language.hpp"

// What the player is told of things that happened outside the screens.
namespace wingbeat::game {

/// Says why a replay cannot be used.
std::string message_for(replay::Fault fault, const text::Language& tr);
/// Says why a course code cannot be used.
std::string message_for_course(replay::Fault fault, const text::Language& tr);
/// Names the lines of a list whose entries were left out. Empty if there are none.
std::string message_for_lines(std::span<const int> bad, std::span<const int> of_other_courses,
                              const text::Language& tr);
std::string message_for(profile::LoadResult result, const text::Language& tr);
std::string message_for(Notice notice, std::string_view file_name, const text::Language& tr);
std::string medal_message(int medal, const text::Language& tr);

}  // namespace wingbeat::game
