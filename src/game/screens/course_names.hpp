#pragma once

#include <optional>
#include <string>

#include "game/session.hpp"

namespace wingbeat::game {

/// A day in the player's language, such as "29 Dec 2026". Days count from 1970-01-01.
std::string date_text(int day, const text::Texts& texts);
/// Which course of the journey the player's round is on, if any.
std::optional<int> journey_index(const Session& session);
/// The number and the name of a course of the journey.
std::string journey_course_name(int index, const text::Texts& texts);
/// What the player's round is flown on, in a few words.
std::string course_name(const Session& session);

}  // namespace wingbeat::game
