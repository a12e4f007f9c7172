#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/c_string.hpp"
#include "game/screen.hpp"
#include "present/round/round_widgets.hpp"

// What several screens have in common.
namespace wingbeat::game {

/// How long Game Over and its like take no press.
inline constexpr ui::Microseconds time_to_read_result = 400 * ui::millisecond;

void play_sounds(Outbox& outbox, const present::Step& step);
/// The message with which a player passes a run on, or only its made course if it has no flaps.
Share share_of(const replay::Run& run, bool by_sheet, const Session& session);
/// Shares a run through the share sheet, with a panel behind it for copying; or, without a sheet, by copying.
Transition share(Session& session, const replay::Run& run);

/// A setting's value in words.
std::string value_text(profile::Setting setting, int value, const text::Texts& texts);
/// What to press to flap, on the device last used.
const char* flap_hint(const HostConfig& host, const text::Texts& texts);

/// The first row of the picture below the bird before a round.
int below_hovering_bird(const ui::Layout& layout);
/// Adds the logo and a line under it, as far as they fit above `bottom`.
void add_title(ui::Layout& layout, const char* line, int bottom);
/// Makes the sound button show whether the game is muted.
void show_if_muted(ui::Widget& sound_button, const Session& session);
/// Adds the bar's buttons for full screen and sound.
void add_window_buttons(ui::Layout& layout, const Session& session);
/// Adds the score to the bar, and beside it the best or how many still fly. Call it after the bar's buttons.
void add_score(ui::Layout& layout, const Session& session);
/// Adds the bar and the tags of the player's round, as they are from the count-in to the crash.
void lay_out_flight(ui::Layout& layout, const Session& session);

/// Adds the switch or the arrows that change a setting.
ui::Widget& add_setting(ui::Rows& rows, const Preferences& preferences, profile::Setting setting,
                        const char* label);
/// Adds the daily streak and the time of the next daily course.
void add_daily_lines(ui::Rows& rows, ui::Role role, const Session& session);
/// Adds the card of one of several players, counted from 0.
ui::Widget& add_player_card(ui::Rows& rows, int player, const text::Texts& texts);
/// Adds a menu's title and its Back button.
void add_title_and_back(ui::Panel& panel, const char* title, const text::Texts& texts);

struct Button {
  ui::Action action;
  const char* label;
  assets::Icon icon;
};

/// Adds the buttons that end a round's panel: the main one, and then the others from the most useful down.
void add_buttons(ui::Panel& panel, std::span<const Button> buttons, const ui::Viewport& viewport);
/// Adds a count-in's number, or the word that ends it.
void add_countdown(ui::Layout& layout, CString word, CString number = {});
/// In practice, adds the path and the marks to follow.
void show_practice_guide(present::Frame& frame, const RoundSeries& series);

}  // namespace wingbeat::game
