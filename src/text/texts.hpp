#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "assets/emblems.hpp"
#include "base/c_string.hpp"
#include "sim/rules.hpp"

namespace wingbeat::tables {

/// Every word that the game shows, in one language, as UTF-8. Each "{}" is a blank for `fill`.
struct Texts {
  using Text = const char*;

  Text tag;
  Text name;

  Text rule, how_to_play, keyboard_hint, mouse_hint, touch_hint, gamepad_hint;
  std::array<Text, sim::mode_count> modes;       ///< In the order of `sim::modes`.
  std::array<Text, sim::mode_count> mode_lines;  ///< What each mode is like, for its card.
  Text ways_to_play, daily_line, together_line, autopilot_line, made_course, daily_of, fly_todays;
  Text journey, journey_line, star_count, map, next_place, previous_place, locked, up_next, trail_at,
      new_trail;
  Text next_course, easier_course, dragonflies, journey_done, journey_story;
  Text daily_score, first_try, tries, new_day;
  Text date;    ///< With the letters D, M and Y as its blanks.
  Text months;  ///< Twelve, between spaces.
  Text daily, next_daily, autopilot, records, settings, fullscreen, sound, more;

  Text score, best, to_beat, started, pause, paused, resume, restart, go, past_saving;
  Text game_over, finished, new_best, ghost_beaten, medal_won, wear, plumage_locked;
  Text play_again, new_course, same_course, watch_replay, share, copy, share_sentence, slowed_sentence;
  Text flap_sooner, flap_later, flap_here, skip_flap, then_at_arrows, whole_sentence, dots;
  Text practise, practice, practice_tag, practise_again, for_real, follow_marks, got_past;

  Text challenge, challenge_story, perfect_story, rival_speed, won, lost, tied, you, rival, leader, place,
      still_flying;
  Text try_again, send_answer, leave_race, flock_size, best_of_flock, slowed_rank, bad_line, bad_lines;
  Text players, player, press_key, tap_here, joined, wins, win_count, together, up_key;

  Text replay, position, playback_speed, seek_back, seek_forward, back;
  Text rounds, streak, today, best_run, daily_run, last_run, rules;

  Text mode, volume, language, speed, plumage, coach, reduced_motion, high_contrast, show_collisions;
  Text automatic, on, off;
  std::array<Text, assets::plumage_count> ranks;  ///< The plain plumage, then the medals.

  Text copied, copy_by_hand, copy_failed, unreadable_file;
  Text not_a_replay, damaged_replay, newer_replay, false_replay, long_replay, several_replays, other_course;
  Text damaged_course, newer_course, several_courses, impossible_course, course_is_fixed;
  Text save_records, load_records, records_saved, records_not_saved, no_records_file;
  Text records_loaded, records_not_new, not_records, damaged_records, newer_records, large_records;
  Text damaged_save, newer_save, cannot_save;
};

/// Puts the values into the pattern's blanks, in order.
std::string fill(CString pattern, CString first, CString second = {});

/// Every language. The first is the default.
std::span<const Texts> languages();

/// The index of the language of a tag such as `de`, `de_AT.UTF-8` or `zh-Hans-CN`.
std::optional<int> find_language(std::string_view tag);
/// The index of the first known language among tags between commas or colons.
std::optional<int> find_first_language(std::string_view tags);
/// The languages' tags, for messages: "en, de, zh".
std::string language_tags();

}  // namespace wingbeat::tables

namespace wingbeat::text {
using namespace tables;
}
