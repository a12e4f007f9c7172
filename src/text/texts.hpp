#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "assets/emblems.hpp"
#include "sim/rules.hpp"

namespace wingbeat::text {

/// Every word that the game shows, in one language, as UTF-8.
struct Texts {
  using Text = const char*;

  Text tag;
  Text name;

  Text rule;
  std::array<Text, 4> hints;                ///< By `Device`.
  std::array<Text, sim::mode_count> modes;  ///< A mode left out goes by the name in its rules.
  Text daily, autopilot, watch_autopilot, records, settings, fullscreen, sound;

  Text score, best, seed, to_beat, started, pause, paused, resume, restart;
  Text game_over, new_best, ghost_beaten, new_plumage, next_medal;
  Text next_course, retry, watch_replay, share;

  Text replay, playback_speed, seek_back, seek_forward, back;
  Text no_scores, rounds, streak, today, watch_best, watch_daily;

  Text mode, volume, language, speed, plumage, reduced_motion, high_contrast, show_collisions;
  Text automatic, on, off;
  std::array<Text, assets::plumage_count> ranks;  ///< The plain plumage, then the medals.

  Text copied, shared, copy_by_hand, copy_failed, unreadable_file;
  Text not_a_replay, damaged_replay, newer_replay, false_replay, long_replay, several_replays;
  Text damaged_save, newer_save, cannot_save;
};

/// The first is the default.
std::span<const Texts> languages();

/// The index of the language of a tag such as `de`, `de_AT.UTF-8` or `zh-Hans-CN`.
std::optional<int> find_language(std::string_view tag);
/// The first known among tags between commas or colons.
std::optional<int> find_first_language(std::string_view tags);
/// The languages' tags, for messages: "en, de, zh".
std::string language_tags();

}  // namespace wingbeat::text
