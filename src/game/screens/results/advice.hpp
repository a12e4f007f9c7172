#pragma once

#include <string>

#include "pilot/coach.hpp"
#include "present/frame.hpp"
#include "present/round/round.hpp"
#include "text/language.hpp"
#include "ui/layout.hpp"

// The coach's advice as the player gets it.
namespace wingbeat::game {

/// What to do at the first mark, and that more marks follow if they do.
std::string words_of(const pilot::Advice& advice, const text::Language& tr);

/// Call it after the layout's panel has been placed. It finds a view that holds the crash and every mark, and
/// adds `words` beside the first mark, followed by `explanation` if there is room.
ui::CloseUp lay_out_advice(ui::Layout& layout, const present::Round& round, const pilot::Advice& advice,
                           const std::string& words, const std::string& explanation);

/// Adds the path and its marks to a frame.
void show_advice(present::Frame& frame, const pilot::Advice& advice);

}  // namespace wingbeat::game
