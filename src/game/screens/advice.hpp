#pragma once

#include <string>

#include "pilot/coach.hpp"
#include "present/frame.hpp"
#include "text/texts.hpp"
#include "ui/viewport.hpp"

// The coach's advice as the player gets it.
namespace wingbeat::game {

/// Times are on the player's own clock, which a slowed run stretches.
std::string words_of(const pilot::Advice& advice, const replay::Run& run, const text::Texts& texts);
/// Adds the path to the scene, and in a narrow picture pans back to where it begins.
void show_advice(present::Frame& frame, const pilot::Advice& advice, const ui::Viewport& viewport);

}  // namespace wingbeat::game
