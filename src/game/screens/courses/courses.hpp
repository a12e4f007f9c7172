#pragma once

#include <string>

#include "editor/live_proof.hpp"
#include "game/screen.hpp"

// What the screens for making and keeping courses have in common.
namespace wingbeat::game {

/// The editor on a copy of a made course.
ScreenPtr editor_screen(const Model& model, const sim::Course& copy_of);
/// The editor, which saves to this one of "My courses". Unless that is a draft, it stays too.
ScreenPtr editor_screen_for(const Model& model, const profile::SavedCourse& saved);
/// Picks a name for `saved`, which must last as long as the screen.
ScreenPtr name_screen(const Model& model, profile::SavedCourse& saved);
/// Flies a course that is being made, for no record, and then returns to the screen below. It begins at the
/// start, and offers to begin before the world's column `here` instead.
ScreenPtr trial_screen(const Model& model, const sim::Course& course, int here);

/// Like `share`, but it refuses a course that nobody can finish.
void share_if_passable(const Model& model, const replay::Run& run);
/// The day on which a course was made or received, or nothing if that is not known.
std::string date_of(const Model& model, const profile::SavedCourse& saved);
/// Such as "2/5".
std::string out_of(int count, int most);
std::string difficulty_text(const pilot::CourseProof& proof);

}  // namespace wingbeat::game
