#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "game/screen.hpp"
#include "pilot/coach.hpp"

// Every screen, by its folder. Each is private to its file, and known to the others only by its line here.
namespace wingbeat::game {

// home: the player's round waits for its first flap.
ScreenPtr intro_screen(const Model& model);
ScreenPtr start_screen(const Model& model);
ScreenPtr challenge_screen(const Model& model);
ScreenPtr lobby_screen(const Model& model);

// flight
ScreenPtr count_in_screen(const Model& model);
/// Lets the player's round take off, or goes on with it.
ScreenPtr flying_screen(const Model& model, bool counted_in = false);
ScreenPtr paused_screen(const Model& model);
ScreenPtr round_end_screen(const Model& model);
/// For a run without flaps, the autopilot flies.
ScreenPtr replay_screen(const Model& model, const replay::Run& run, bool players_own);

// results
ScreenPtr game_over_screen(const Model& model, pilot::Coach coach);
ScreenPtr finished_screen(const Model& model);
ScreenPtr standings_screen(const Model& model);
ScreenPtr practice_over_screen(const Model& model, pilot::Coach coach);

// menus
ScreenPtr cards_screen(const Model& model);
ScreenPtr journey_map_screen(const Model& model);
ScreenPtr settings_screen(const Model& model);
ScreenPtr records_screen(const Model& model);

// courses. Those that only its own screens open are in courses/courses.hpp.
ScreenPtr course_intro_screen(const Model& model);
ScreenPtr course_screen(const Model& model, const sim::Course& course);
/// "My courses", or the editor for a player who has none.
ScreenPtr library_screen(const Model& model);
/// The courses of one message or file, which need not have been proved.
ScreenPtr received_list_screen(const Model& model, std::vector<sim::Course> courses);

/// The screen that suits the round that is waiting.
enum class Home : std::uint8_t { start, challenge, course_intro, lobby };
Home home_of(const RoundSeries& series);
ScreenPtr home_screen(const Model& model);
/// Closes every screen, and shows the round that is waiting.
void go_home(const Model& model);
/// Goes to the start of a proved course.
void go_to_course(const Model& model, const sim::Course& course);
/// Goes back to before the crash of the player's round, which `coach` has been given, and counts in.
void start_practice(const Model& model, pilot::Coach& coach);
/// Passes a run on, or only its made course if it has no flaps: by the share sheet, or else by copying.
void share(const Model& model, const replay::Run& run);
/// Passes one or more made courses on, in one link.
void share_courses(const Model& model, std::span<const sim::Course> courses);

}  // namespace wingbeat::game
