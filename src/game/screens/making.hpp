#pragma once

#include <string>

#include "editor/live_proof.hpp"
#include "game/screen.hpp"

// What the screens for making and keeping courses have in common.
namespace wingbeat::game {

/// The editor, which saves to this one of "My courses". A received one stays, beside its changed copy.
ScreenPtr editor_screen_for(Session& session, const profile::SavedCourse& saved);
/// The screen of this very one of "My courses", as two may be alike.
ScreenPtr course_screen_for(Session& session, const profile::SavedCourse& saved);
/// Flies a course that is being made, for no record, and then returns to the screen below.
ScreenPtr trial_screen(Session& session, const editor::TrialStart& start);
/// Asks whether to delete one of "My courses".
ScreenPtr removal_screen(Session& session, const profile::SavedCourse& saved);
/// Asks which of "My courses" may go, and then opens the editor on `course`, or keeps it if it was received.
ScreenPtr make_room_screen(Session& session, const sim::Course& course, profile::CourseOrigin origin);

/// Adds a received course to "My courses", unless it is there. False if there is no room.
bool keep_course(Session& session, const sim::Course& course);
/// Adds a row with a picture of the whole course, as high as the panel's detail allows.
void add_course_picture(ui::Panel& panel, const sim::Course& course);
/// Such as "2/5".
std::string difficulty_text(const pilot::CourseProof& proof);

}  // namespace wingbeat::game
