#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "profile/date.hpp"
#include "profile/settings.hpp"
#include "profile/streak.hpp"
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
  int day = 0;  ///< For a daily run.
  Entry entry;
  std::string code;  ///< Empty where there is no run.

  bool operator==(const KeptRun&) const = default;
  /// The day nearer to `today` beats any score. So a run from a clock that was wrong does not stay.
  void keep_better(const KeptRun& other, int today = 0);
};

/// The best on a course that a page held fixed.
struct CourseBest {
  int day = 0;  ///< When it was last flown.
  Entry entry;

  auto operator<=>(const CourseBest&) const = default;
};

inline constexpr int max_count = 999'999'999;

/// How many rounds ended with each medal; the first is those with none.
using Tally = std::array<int, medal_count + 1>;

/// Rounds are compared only with those that share all of this.
struct BoardKey {
  int rules_version;
  sim::Mode mode;
  int speed;

  auto operator<=>(const BoardKey&) const = default;
};

BoardKey board_key(const replay::Run& run);

struct Board {
  static constexpr int places = 10;
  static constexpr int most_courses = 8;

  BoardKey key{};
  std::array<Entry, places> top{};  ///< Best first; a score of 0 is an empty place.
  KeptRun best;
  KeptRun daily;
  std::vector<CourseBest> courses;  ///< The latest first.
  Tally tally{};

  bool operator==(const Board&) const = default;
  void enter(Entry entry);
  void enter_course(CourseBest flown);
  int best_on(sim::Seed seed) const;
};

/// A round of the player's, and the circumstances that its records depend on.
struct Outcome {
  replay::Run run;
  Date began;
  bool fixed_course = false;

  bool operator==(const Outcome&) const = default;
};

class Records {
 public:
  /// Those that have been written to, in the order of their keys.
  std::span<const Board> boards() const { return boards_; }
  const Board& board(BoardKey key) const;
  Board& board_to_write(BoardKey key);

  std::int64_t rounds() const;
  int highest_medal() const;
  void add(const Outcome& outcome, Date today);
  /// Keeps the best of both. The order does not matter, and doing it twice changes nothing.
  void merge(const Records& other, Date today);

  bool operator==(const Records&) const = default;

  Streaks streaks;

 private:
  std::vector<Board> boards_;
};

}  // namespace wingbeat::profile
