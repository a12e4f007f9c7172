#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "replay/run.hpp"

namespace wingbeat::contest {

/// Seconds since 1970-01-01 in UTC.
using Time = std::int64_t;
inline constexpr Time seconds_per_day = 24 * 60 * 60;

/// The day of the daily course, counted from 1970-01-01.
constexpr int day_of(Time time) { return static_cast<int>(time / seconds_per_day); }
constexpr Time midnight_after(int day) { return (day + 1) * seconds_per_day; }

/// A course as the store names it. The rules and mode are a number and a name, because a store may hold some
/// that this program does not know.
struct StoredCourse {
  int rules = 0;
  std::string mode;
  std::optional<sim::Seed> seed;    ///< Of an endless course.
  std::optional<std::string> code;  ///< Of a made course, with the name that its maker gave it.

  static StoredCourse of(const sim::Course& flown);
  /// `made` is null for a code that only a newer version can read.
  sim::Course decode() const;
  /// Like `sim::Course`, this ignores a made course's name.
  bool operator==(const StoredCourse& other) const;
};

/// A top list on one course. Several contests may share a course, such as those of two classes.
struct Contest {
  std::int64_t id = 0;
  StoredCourse course;
  std::optional<int> day;  ///< Of a daily course.
  Time started = 0;
  std::optional<Time> ends;  ///< Only the present contest can be open-ended.
  bool closed = false;       ///< To new players.
  std::int64_t entries = 0;
  bool settled = false;            ///< It has ended, and its results are final.
  bool ranks_by_arrival = false;   ///< It ended under version 1.2, in which equal runs did not share a place.
  std::optional<int> heats;        ///< How many, if it is a game of heats and not a list.
  int speed = replay::full_speed;  ///< Of everyone in a game of heats.

  bool has_ended(Time now) const { return ends && *ends <= now; }
  bool ended_at_midnight() const { return day && ends == midnight_after(*day); }
  /// The run's sort key in this contest: `replay::Merit` as one number. The greater ranks first.
  std::int64_t merit_of(const replay::Run& run) const;

  /// A contest that is not stored yet, on the daily course at the time `now`.
  static Contest daily(sim::Mode mode, Time now);
  bool operator==(const Contest&) const = default;
};

/// What is being served.
struct Plan {
  Contest contest;
  bool daily = false;  ///< At midnight, the next day's contest takes its place.
};

/// Stores hold these numbers.
enum class Status : std::uint8_t { listed = 0, removed = 1, kept_out = 2 };

/// A player's row on the top list.
struct Entry {
  std::int64_t id = 0;    ///< Stays when the player does better, and is never used again.
  std::int64_t rank = 0;  ///< 0 unless it is listed.
  std::string name;
  std::int32_t score = 0;
  std::int32_t ticks = 0;
  std::int32_t flaps = 0;
  int speed = 0;
  std::string replay;
  Time entered = 0;
  Status status = Status::listed;

  bool operator==(const Entry&) const = default;
};

/// Someone whom the server knows by their secret, in all contests.
struct Player {
  std::int64_t id = 0;
  std::string name;                 ///< As everyone sees it.
  bool dealt = false;               ///< The name is the nickname that the server gave them.
  bool renamed = false;             ///< The owner gave it, and the player cannot change it.
  bool turned_down = false;         ///< The owner has removed or declined the last name that they typed.
  std::optional<std::string> wish;  ///< A typed name that waits for the owner.
};

/// How one player did in one heat.
struct HeatResult {
  std::int64_t player = 0;
  int heat = 0;  ///< From 1.
  int place = 0;
  int points = 0;
  std::string replay;
};

/// Who is in a game of heats, and how far it has come.
struct Roster {
  struct Member {
    std::int64_t entry = 0;
    std::string name;
  };

  std::map<std::string, std::int64_t> player_by_hash;
  std::map<std::int64_t, Member> members;  ///< By player.
  int begun = 0;
  int flown = 0;
};

/// A player's request to enter a run, not yet checked.
struct Submission {
  std::optional<std::string> name;  ///< Without one, the player keeps theirs.
  std::string replay;
  std::string player;
  // Only <wingbeat-board> sends these two.
  std::optional<std::int64_t> contest;  ///< The one that the page showed when the round began.
  std::optional<Time> age;              ///< Seconds since the round began, with its pauses.
};

/// A submission that the Validator has accepted.
struct ValidSubmission {
  Contest contest;
  std::optional<std::string> name;
  std::string player;
  replay::Run run;
  Time time = 0;
};

}  // namespace wingbeat::contest
