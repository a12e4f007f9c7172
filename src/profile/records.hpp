#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/date.hpp"
#include "profile/settings.hpp"
#include "profile/streak.hpp"
#include "replay/run.hpp"
#include "sim/medals.hpp"

namespace wingbeat::profile {

/// A round's place on a table. The greater is the better.
struct Entry {
  std::int32_t score = 0;
  std::int32_t ticks = 0;
  sim::Seed seed = 0;

  auto operator<=>(const Entry&) const = default;
};

Entry entry_of(const replay::Run& run);

struct SavedRun {
  int day = 0;  ///< The day of its course, if that is a daily one.
  Entry entry;
  std::string code;  ///< Empty where there is no run.

  bool operator==(const SavedRun&) const = default;
  /// Becomes `other` if that is better. A day nearer to `today` beats any score, so that a run from a
  /// wrong clock does not stay.
  void keep_better(const SavedRun& other, int today = 0);
};

/// The best round on a course whose seed the page or the command line fixed.
struct CourseBest {
  int day = 0;  ///< When it was last flown.
  Entry entry;

  auto operator<=>(const CourseBest&) const = default;
};

inline constexpr int max_count = 999'999'999;

/// How many rounds ended with each medal; the first is those with none.
using MedalCounts = std::array<int, sim::medal_count + 1>;

/// Rounds are compared only with those that share all of this.
struct ScoreTableKey {
  int rules_version;
  sim::Mode mode;
  int speed;

  auto operator<=>(const ScoreTableKey&) const = default;
};

ScoreTableKey table_key(const replay::Run& run);

struct ScoreTable {
  static constexpr int places = 10;
  static constexpr int most_courses = 8;

  ScoreTableKey key{};
  std::array<Entry, places> top{};  ///< Best first; a score of 0 is an empty place.
  SavedRun best;
  SavedRun daily;
  std::vector<CourseBest> courses;  ///< The latest first.
  MedalCounts medal_counts{};

  bool operator==(const ScoreTable&) const = default;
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
  /// The tables that have been written to, in the order of their keys.
  std::span<const ScoreTable> tables() const { return tables_; }
  const ScoreTable& table(ScoreTableKey key) const;
  ScoreTable& table_to_write(ScoreTableKey key);

  std::int64_t rounds() const;
  int highest_medal() const;
  void add(const Outcome& outcome, Date today);
  /// Keeps the best of both. The order does not matter, and doing it twice changes nothing.
  void merge(const Records& other, Date today);

  bool operator==(const Records&) const = default;

  Streaks streaks;

 private:
  std::vector<ScoreTable> tables_;
};

}  // namespace wingbeat::profile
