#pragma once

#include <optional>

#include "game/screen.hpp"
#include "pilot/coach.hpp"

// Every screen. Each is private to its file, and known to the others only by its line here.
namespace wingbeat::game {

ScreenPtr intro_screen(Session& session);
ScreenPtr start_screen(Session& session);
ScreenPtr challenge_screen(Session& session);
ScreenPtr lobby_screen(Session& session);
ScreenPtr count_in_screen(Session& session);
ScreenPtr flying_screen(Session& session, bool counted_in);
ScreenPtr paused_screen(Session& session, bool asked_for);
ScreenPtr round_end_screen(Session& session);
ScreenPtr game_over_screen(Session& session, pilot::Coach coach);
ScreenPtr standings_screen(Session& session);
ScreenPtr practice_over_screen(Session& session, pilot::Coach coach);
ScreenPtr finished_screen(Session& session);
ScreenPtr journey_map_screen(Session& session);
ScreenPtr cards_screen(Session& session);
ScreenPtr settings_screen(Session& session);
ScreenPtr records_screen(Session& session);
ScreenPtr replay_screen(Session& session, const replay::Run& run, bool players_own);
ScreenPtr autopilot_screen(Session& session);
ScreenPtr share_screen(Session& session, const replay::Run& run);
ScreenPtr course_intro_screen(Session& session);
ScreenPtr course_screen(Session& session, const sim::Course& course);
/// "My courses", or the editor for a player who has none.
ScreenPtr library_screen(Session& session);
/// The editor on a copy of a made course. Where "My courses" is full, it first asks which one may go.
ScreenPtr editor_screen(Session& session, const sim::Course& copy_of);

/// Shares a run on a made course, or without flaps only the course, if that can be finished.
Transition share_proved(Session& session, const replay::Run& run);
/// Whether the waiting round is on a made course that came from outside and has yet to be shown.
bool is_new_course(const RoundSeries& series);
/// Goes back to before the crash of the player's round, which `coach` has been given, and counts in.
Transition start_practice(Session& session, pilot::Coach& coach);
/// Goes to the start of a course of the journey.
Transition fly_journey_course(Session& session, int index);
/// Whether the waiting round is a race against a friend that has yet to be explained.
bool is_new_challenge(const RoundSeries& series);
/// Whichever of start, challenge and lobby suits the round that is waiting.
ScreenPtr home_screen(Session& session);

}  // namespace wingbeat::game
