#pragma once

#include <string>

#include "editor/live_proof.hpp"
#include "game/screen.hpp"

// What the screens for making and keeping courses have in common.
namespace wingbeat::game {

/// The editor on a copy of a made course. Where "My courses" is full, it first asks which one may go.
ScreenPtr editor_screen(const Model& model, const sim::Course& copy_of);
/// The editor, which saves to this one of "My courses". A received one stays, beside its changed copy.
ScreenPtr editor_screen_for(const Model& model, const profile::SavedCourse& saved);
/// The screen of this very one of "My courses", as two may be alike.
ScreenPtr course_screen_for(const Model& model, const profile::SavedCourse& saved);
/// Flies a course that is being made, for no record, and then returns to the screen below.
ScreenPtr trial_screen(const Model& model, const editor::TrialStart& start);
/// Asks whether to delete one of "My courses".
ScreenPtr removal_screen(const Model& model, const profile::SavedCourse& saved);
/// Asks which of "My courses" may go, and then opens the editor on `course`, or keeps it if it was received.
ScreenPtr make_room_screen(const Model& model, const sim::Course& course, profile::CourseOrigin origin);

/// Like `share`, but it refuses a course that nobody can finish.
void share_if_passable(const Model& model, const replay::Run& run);
/// Such as "2/5".
std::string out_of(int count, int most);
std::string difficulty_text(const pilot::CourseProof& proof);

}  // namespace wingbeat::game
