#pragma once

#include <string>

#include "present/frame.hpp"
#include "present/round/round.hpp"
#include "text/language.hpp"
#include "ui/layout.hpp"

// What the game's screens and a picture of a replay both show of a round.
namespace wingbeat::present {

/// The round's scene under the layout's widgets.
Frame frame_of(const Round& round, const View& view, const ui::Layout& layout);
/// The part of the scene that holds the bird and the mark of its hit.
Rect around_bird(const Round& round, const ui::Viewport& viewport);
/// Counts the players' birds and the ghosts that have not crashed.
int birds_in_flight(const Round& round);
/// The run's score, followed by its speed if it was slowed.
std::string score_text(const replay::Run& run);

/// Adds the slowed speed and, when `racing`, the score to beat.
void add_flight_tags(ui::Layout& layout, const Round& round, const text::Language& tr, bool racing);
void add_speed_if_slowed(ui::Rows& rows, const std::string& label, const replay::Run& run);
/// Adds the medal that `score` wins, or the outline of the first one.
void add_medal(ui::Rows& rows, int score, const text::Language& tr);
void add_logo(ui::Rows& rows, int height);

}  // namespace wingbeat::present
