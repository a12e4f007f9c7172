#pragma once

#include <string>
#include <string_view>

#include "game/screen.hpp"

// What several screens have in common.
namespace wingbeat::game {

/// How long Game Over and its like take no press.
inline constexpr ui::Microseconds time_to_read_result = 400 * ui::millisecond;

present::Frame frame_of(const Round& round, const View& view, const ui::Layout& layout);
/// The part of the scene that holds the bird and the mark of its hit.
Rect around_bird(const Round& round, const ui::Viewport& viewport);
int birds_in_flight(const Round& round);
void play_sounds(Outbox& outbox, const Step& step);
/// Through the share sheet, with a panel behind it for copying; or, where there is none, by copying.
Transition share(Session& session, const replay::Run& run);

/// With its speed, if it was slowed.
std::string score_text(const replay::Run& run);
std::string value_text(profile::Setting setting, int value, const text::Texts& texts);
/// What to press, on the device last used.
const char* hint(const Session& session);

/// The first row of the picture below the bird before a round.
int below_hovering_bird(const ui::Layout& layout);
/// The logo and a line under it, as far as they fit above `bottom`.
void add_title(ui::Layout& layout, const char* line, int bottom);
void show_if_muted(ui::Widget& sound_button, const Session& session);
/// Full screen and sound.
void add_window_buttons(ui::Layout& layout, const Session& session);
/// The score, and beside it the best or how many still fly. It comes after the bar's buttons.
void add_score(ui::Layout& layout, const Session& session);
/// The bar and the tags of the session's round, from the count-in to the crash.
void lay_out_flight(ui::Layout& layout, const Session& session);
/// On the ground, where they hide nothing that can kill.
void add_flight_tags(ui::Layout& layout, const Round& round, const text::Texts& texts, bool racing);

ui::Widget& add_setting(ui::Rows& rows, const Session& session, profile::Setting setting, const char* label);
void add_speed_if_slowed(ui::Rows& rows, ui::Role role, const char* label, const replay::Run& run);
/// The streak and when the next course comes, on the daily course.
void add_daily_lines(ui::Rows& rows, ui::Role role, const Session& session);
ui::Widget& add_seat(ui::Rows& rows, int player, std::string_view value, const text::Texts& texts);
void add_medal(ui::Rows& rows, int score, const text::Texts& texts);
/// A menu's title, where there is room for it, and its Back button.
void frame_menu(ui::Panel& panel, const char* title, const text::Texts& texts);

}  // namespace wingbeat::game
