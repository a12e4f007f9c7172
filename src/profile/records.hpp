#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>

#include "profile/settings.hpp"
#include "replay/run.hpp"

namespace wingbeat::profile {

inline constexpr int medal_count = assets::plumage_count - 1;
inline constexpr int points_per_medal = 10;

/// 0 for none, then bronze, silver, gold and platinum.
constexpr int medal_for(int score) { return std::min(score / points_per_medal, medal_count); }

/// The course of a day, counted from 1970-01-01 in UTC. Days are not neighbours, so "Next course" gives
/// nothing of tomorrow away.
sim::Seed daily_seed(int day);
/// At most nine digits.
sim::Seed seed_from(std::uint64_t entropy);

/// A round's place on a board. The greater is the better.
struct Entry {
  std::int32_t score = 0;
  std::int32_t ticks = 0;
  sim::Seed seed = 0;

  auto operator<=>(const Entry&) const = default;
};

Entry entry_of(const replay::Run& run);

struct KeptRun {
  int day = 0;  ///< For a daily run. A later day beats any score.
  Entry entry;
  std::string code;  ///< Empty where there is no run.

  bool operator==(const KeptRun&) const = default;
  void keep_better(const KeptRun& other);
};

/// The records of one mode at one game speed.
struct Board {
  static constexpr int places = 10;

  std::array<Entry, places> top{};  ///< Best first; a score of 0 is an empty place.
  KeptRun best;
  KeptRun daily;

  bool operator==(const Board&) const = default;
  void enter(Entry entry);
};

/// Days in a row on which the daily course was flown.
struct Streak {
  int last_day = 0;
  int days = 0;

  bool operator==(const Streak&) const = default;
  void join(Streak other);
  /// It stands until a whole day has been missed.
  int days_on(int today) const { return today - last_day <= 1 ? days : 0; }
};

inline constexpr int max_count = 999'999'999;

/// How many rounds ended with each medal; the first is those with none.
using Tally = std::array<int, medal_count + 1>;

struct Records {
  static constexpr int speed_count = (replay::full_speed - replay::min_speed) / speed_step + 1;

  std::array<Board, sim::mode_count * speed_count> boards;
  Streak streak;
  Tally tally{};

  bool operator==(const Records&) const = default;

  static constexpr int board_index(sim::Mode mode, int speed) {
    return mode * speed_count + (replay::full_speed - speed) / speed_step;
  }
  Board& board(sim::Mode mode, int speed) { return boards[board_index(mode, speed)]; }
  const Board& board(sim::Mode mode, int speed) const { return boards[board_index(mode, speed)]; }

  std::int64_t rounds() const;
  int highest_medal() const;
  /// Enters a round of the player's that began on `day`.
  void add(const replay::Run& run, int day);
  /// Keeps the best of both. The order does not matter, and doing it twice changes nothing.
  void merge(const Records& other);
};

}  // namespace wingbeat::profile
