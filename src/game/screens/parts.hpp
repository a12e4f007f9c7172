#pragma once

#include <string>

#include "game/screen.hpp"
#include "game/screens/buttons.hpp"
#include "present/round/round_widgets.hpp"
#include "text/names.hpp"

// What several screens have in common.
namespace wingbeat::game {

using assets::Icon;
using ui::Detail;

inline constexpr int player_card_height = 64;

/// A value from 0 to just below `count`, which wraps round at both ends.
constexpr int wrapped(int value, int count) { return (value + count) % count; }

void play_sounds(Outbox& outbox, const present::TickEvents& events);

/// What to press to flap, on the device last used. Empty while that button would use the focused control.
std::string flap_hint(const Model& model, bool has_focused_control);
/// What the course's first zone does. Empty if it has none.
std::string zone_hint(const sim::Course& course, const text::Language& tr);
/// What the player's round is flown on, in a few words.
std::string course_name(const Model& model);
/// The number and the name of a course of the journey.
std::string journey_course_name(int index, const text::Language& tr);

/// The first row of the UI below the bird before a round.
int below_hovering_bird(const ui::Layout& layout);
/// Adds the logo and a `line` under it, which may be empty, as far as they fit above `bottom`.
void add_title(ui::Layout& layout, const std::string& line, int bottom);
/// Shows a panel that introduces a round, clear of the `birds`, and the title above them if there is room.
void show_introduction(ui::Layout& layout, const ui::Panel& panel, const Rect& birds,
                       const std::string& line);
/// Shows a panel where it leaves the round's bird in view.
void show_beside_bird(ui::Layout& layout, const ui::Panel& panel, const present::Round& round);
/// Adds the bar's buttons for full screen, sound and settings.
void add_usual_bar(ui::Layout& layout, const Model& model);
/// Adds the score to the bar, and beside it the best or how many still fly. Call it after the bar's buttons.
void add_score(ui::Layout& layout, const Model& model);
/// Adds the daily streak and the time of the next daily course.
void add_daily_facts(ui::Rows& rows, const Model& model);
/// Adds the card of one of several players, counted from 0.
ui::Widget& add_player_card(ui::Rows& rows, int player, const text::Language& tr);

}  // namespace wingbeat::game
