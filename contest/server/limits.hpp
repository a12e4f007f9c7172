#pragma once

#include <cstddef>

// docs/contest-server.md states each of these.
namespace wingbeat::contest {

inline constexpr std::size_t max_body_bytes = 64 * 1024;
inline constexpr int max_run_minutes = 60;
inline constexpr int max_list_length = 100;
inline constexpr int max_name_length = 24;
inline constexpr std::size_t min_secret_length = 16;
inline constexpr std::size_t max_secret_length = 64;

/// The entries that one client may post in a minute. A round that scores takes five seconds or more, and only
/// better ones are sent, so this is more than a class of 30 can make.
inline constexpr int default_rate = 400;

/// For pauses and a slow line: how much older than its own length a run may be when it arrives after the end.
inline constexpr int late_minutes = 15;
/// The longest that a contest's results wait for rounds that were under way at its end.
inline constexpr int max_grace_seconds = 120;
inline constexpr int max_contest_minutes = 365 * 24 * 60;

/// The replays that a page gets with its list. It asks for any other when somebody wants to see it.
inline constexpr std::size_t max_page_replay_bytes = 48 * 1024;
/// The owner's page shows this many rows, and as many removed ones.
inline constexpr int max_owner_rows = 1000;
/// The owner's page shows this many of the courses that players have handed in.
inline constexpr int max_hand_ins = 60;

inline constexpr int max_heats = 50;
inline constexpr int max_heat_players = 1000;

inline constexpr unsigned max_connections = 10'000;
inline constexpr unsigned idle_seconds = 30;

}  // namespace wingbeat::contest
