#pragma once

#include <array>
#include <optional>
#include <span>
#include <variant>

#include "game/ghost_pool.hpp"
#include "game/host_config.hpp"
#include "game/preferences.hpp"
#include "game/scorekeeper.hpp"
#include "pilot/practice.hpp"
#include "present/round/round.hpp"

namespace wingbeat::game {

/// Today's course in the player's mode, whichever day it is.
struct DailyCourse {};
/// What a host can ask to be flown next: a seed in the player's mode, today's course, or a proved course.
using CourseRequest = std::variant<sim::Seed, DailyCourse, sim::Course>;

/// Holds the player's round, and decides which course comes next and against whom.
class RoundSeries {
 public:
  RoundSeries(HostConfig& host, Preferences& preferences, Scorekeeper& scorekeeper);

  const present::Round& round() const { return round_; }
  const sim::Course& course() const { return round_.run().course; }
  /// The day, counted from 1970, whose daily course this is, if it is that of the last few years.
  std::optional<int> daily_day() const { return daily_day_; }
  bool on_daily_course() const { return daily_day_ == host_.date.course_day(); }
  /// Whether the player has brought runs to race against, by a link or a list.
  bool racing() const { return ghosts_.race_course() != nullptr; }
  /// Whether the race or the made course has yet to be flown, and so needs introducing.
  bool just_opened() const { return just_opened_; }
  /// Null unless the round is practice, which never reaches the records or the host.
  const pilot::Practice* practice() const { return practice_ ? &*practice_ : nullptr; }
  /// How many rounds each player has won since the number of players last changed.
  const std::array<int, max_players>& wins() const { return wins_; }

  /// Which course of the journey the round is on, if any.
  std::optional<int> journey_index() const;
  /// The best score to show with the round. Its own counts as it grows, unless it is practice.
  int best() const;

  // What the host allows. A page that fixes the course holds a contest or a challenge of its own.
  /// Whether the player may choose another course, and make and keep courses.
  bool may_leave_course() const { return !host_.fixed_course; }
  /// Whether the next round is on this course again, unless the player chooses another.
  bool repeats_course() const { return !may_leave_course() || racing() || daily_day_ || course().made; }
  /// Whether the result is a place among the ghosts. A contest's own list has the only rank.
  bool ranks_among_ghosts() const;

  /// Lets a waiting round take off.
  void start_round();
  void flap(int player) { round_.flap(player); }
  /// Runs one tick, and records the round if its last bird has crashed or finished.
  present::TickEvents step();
  /// Saves the round under way as it would end now.
  void pause_round();
  /// Tells the host of the round that has ended, as its result comes up.
  void report_result() { scorekeeper_.report_result(round_); }
  /// The plumage that has been won since the last call, or 0.
  int take_new_plumage() { return scorekeeper_.take_new_plumage(); }
  /// Replaces the round with one that stands in mid-air at the place to practise.
  void practise(pilot::Practice practice);

  // Each of these replaces the round with one that waits for its first flap.
  /// The same course, against the player's best run on it if there is no other ghost.
  void retry();
  /// A new endless course, unless the player is racing or has chosen one course. Then it is `retry`.
  void next_course();
  /// The same course where there are ghosts to beat on it, and otherwise `next_course`.
  void restart();
  /// Chooses the endless courses of a mode, for one player.
  void choose_mode(sim::Mode mode);
  void choose_daily();
  /// Chooses a made course, which must have been proved. One that was `received` is introduced first.
  /// False where that would lead off a fixed course.
  bool choose_course(const sim::Course& course, bool received = false);
  /// Goes to the course of these verified runs, until `leave_race`. False where that would lead off a fixed
  /// course.
  bool race(std::span<const replay::Run> runs);
  /// Goes back to what the player had before the race, unless a round is under way or its result on show.
  void leave_race();
  /// Drops a course that has turned out impossible, wherever it was chosen or asked for.
  void abandon(const sim::Course& impossible);

  // Each of these leaves a round alone once it has taken off.
  /// Makes a waiting round anew, after a change to the settings or the records.
  void renew();
  void set_players(int players);
  /// Flies this next, even where the course is fixed. None takes back a request that is still waiting.
  void request(std::optional<CourseRequest> request);
  /// Follows a change of the host's configuration.
  void host_changed(const HostConfig& before);

 private:
  /// The endless course of `seed_` in the player's mode.
  struct Endless {};
  using Choice = std::variant<Endless, DailyCourse, sim::Course>;

  void choose(Choice choice);
  void take_request();
  sim::Course chosen_course() const;
  void prepare(bool against_own_best);

  HostConfig& host_;
  Preferences& preferences_;
  Scorekeeper& scorekeeper_;
  present::Round round_;
  GhostPool ghosts_;
  Choice choice_;  ///< A race goes before it, and leaves it as it is.
  sim::Seed seed_;
  std::optional<CourseRequest> request_;
  std::optional<int> daily_day_;
  std::optional<pilot::Practice> practice_;
  std::array<int, max_players> wins_{};
  bool against_own_best_ = false;
  bool just_opened_ = false;
};

}  // namespace wingbeat::game
