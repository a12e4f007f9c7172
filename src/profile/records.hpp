#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/date.hpp"
#include "profile/library.hpp"
#include "profile/outcome.hpp"
#include "profile/round_counts.hpp"
#include "profile/settings.hpp"
#include "profile/streak.hpp"
#include "replay/run.hpp"

namespace wingbeat::profile {

/// A random number for a round, or 0 where there is none.
using RoundId = std::int32_t;

/// A round's place on a table. The greater is the better.
struct Entry {
  std::int32_t score = 0;
  std::int32_t ticks = 0;
  sim::Seed seed = 0;
  RoundId round = 0;  ///< In the top ten, it lets a round replace what it had reached at a pause.

  auto operator<=>(const Entry&) const = default;
};

Entry entry_of(const replay::Run& run);

struct SavedRun {
  int day = 0;  ///< The day of its course, if that is a daily one.
  Entry entry;
  std::string code;  ///< Empty where there is no run.
  int tries = 0;     ///< Which try of the day it was on a daily course, or 0 if that is not known.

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

struct ScoreTable {
  static constexpr int places = 10;
  static constexpr int most_courses = 8;

  ScoreTableKey key{};
  std::array<Entry, places> top{};  ///< Best first; a score of 0 is an empty place.
  SavedRun best;
  SavedRun daily;
  std::vector<CourseBest> courses;  ///< The latest first.

  bool operator==(const ScoreTable&) const = default;
  void enter(Entry entry);
  void enter_course(CourseBest flown);
  int best_on(sim::Seed seed) const;
};

/// The player's best on one made course at one speed.
struct MadeBest {
  replay::Run run;
  bool finished = false;    ///< By any run, which need not be the one with the best score.
  bool in_journey = false;  ///< A best in the journey is never forgotten.
  std::int64_t flown = 0;   ///< When it was last flown, as `Date::minutes`, but always after the one before.

  bool operator==(const MadeBest&) const = default;
};

struct BestOnCourse {
  int score = 0;
  bool finished = false;
  int flaps = 0;  ///< Of the best run, if that one finished.

  bool operator==(const BestOnCourse&) const = default;
};

inline constexpr int max_stars = 3;

/// The stars of a run: one for finishing a made course, two with half its dragonflies, three with all.
int stars_of(const replay::Run& run);

/// The most stars that one run has earned on a course of the journey.
struct Stars {
  int full_speed = 0;
  int slowed = 0;

  int best() const { return std::max(full_speed, slowed); }
  bool operator==(const Stars&) const = default;
};

class Records {
 public:
  /// How many bests are kept on courses that are in neither the library nor the journey.
  static constexpr std::size_t most_made_bests = 100;
  using KeyAndSpeed = std::pair<std::string, int>;

  /// The tables of endless courses that have been written to, in the order of their keys.
  std::span<const ScoreTable> tables() const { return tables_; }
  const ScoreTable& table(ScoreTableKey key) const;
  ScoreTable& table_to_write(ScoreTableKey key);

  BestOnCourse best_on(const sim::Course& course, int speed) const;
  /// The best run on a course of either kind, if its flaps are still kept and it verifies.
  std::optional<replay::Run> best_run_on(const sim::Course& course, int speed) const;
  /// The best of the runs that the player has sent on a course, or null.
  const replay::Run* best_sent_on(const sim::Course& course) const;
  Stars stars(std::string_view journey_key) const;

  /// The counts of all devices together.
  RoundCounts total_counts() const;
  /// How many rounds ended with each medal.
  MedalCounts medal_counts(ScoreTableKey key) const {
    return exact_from_at_least(total_counts().at_least[key]);
  }
  /// Rounds on endless courses.
  std::int64_t rounds() const { return total_counts().rounds(); }
  int scoreless_rounds() const { return total_counts().scoreless; }
  /// Rounds on the daily course of a `Date::course_day`, at any speed.
  int daily_tries(int day, sim::Mode mode) const { return total_counts().daily_tries[{day, mode}]; }
  /// The `daily_tries` of a round's course, or 0 if it was not the daily course.
  int tries_so_far(const Outcome& outcome) const;
  int highest_medal() const;

  void count(DeviceId device, const RoundCounts& rounds);
  /// Enters a round, which has been counted, wherever it is among the best.
  void add(const Outcome& outcome, RoundId round, Date today);
  /// A run on a made course may also be its best, though it was flown in the editor.
  void add_sent(const replay::Run& run, Date now);
  void enter_made_best(const MadeBest& best);
  void enter_stars(std::string_view journey_key, Stars earned);
  /// Keeps the best of both. The order does not matter, and doing it twice changes nothing.
  void merge(const Records& other, Date today);
  /// Bounds the bests on made courses. Those of the library and the journey always stay.
  void forget_old_bests(const Library& library);

  bool operator==(const Records&) const = default;

  Streaks streaks;
  std::map<DeviceId, RoundCounts> counts;
  /// The ids of early copies of old saves, whose rounds are part of another id's `counts`.
  std::set<DeviceId> included;
  std::map<KeyAndSpeed, MadeBest> made_bests;
  std::map<std::string, Stars, std::less<>> journey;
  std::map<std::string, replay::Run> sent;  ///< By their codes.

 private:
  void add_endless(const Outcome& outcome, RoundId round, Date today);
  void add_made(const Outcome& outcome);

  std::vector<ScoreTable> tables_;
};

}  // namespace wingbeat::profile
