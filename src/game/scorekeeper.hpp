#pragma once

#include <optional>
#include <utility>

#include "game/host_config.hpp"
#include "game/journey_progress.hpp"
#include "game/outbox.hpp"
#include "game/preferences.hpp"
#include "present/round/round.hpp"
#include "profile/profile.hpp"

namespace wingbeat::game {

/// The medal that a run wins, or 0. Only endless courses give any.
int medal_of(const replay::Run& run);

/// Puts each round into the records and reports it to the host, exactly once, however the round ends.
/// Rounds of several players are reported but not recorded.
class Scorekeeper {
 public:
  Scorekeeper(const HostConfig& host, profile::Profile& profile, const Preferences& preferences,
              Outbox& outbox)
      : host_(host), profile_(profile), preferences_(preferences), outbox_(outbox) {}

  /// Also keeps a made course among "My courses", unless it is the journey's or the host has fixed it.
  void round_started(const replay::Run& plan, bool on_fixed_course);
  /// Records the round as it would end if the player never came back.
  void round_paused(const present::Round& round);
  /// Records the round at its crash or finish. The host hears of it only from `report_result`.
  void round_ended(const present::Round& round);
  /// Sends `RoundOver` for a round that has ended, unless that has been done.
  void report_result(const present::Round& round);
  /// The round is about to be replaced. One in mid-air counts as if the player had stopped flapping.
  void round_left(const present::Round& round);

  /// The records of the run's rules, mode and speed.
  const profile::ScoreTable& table_of(const replay::Run& run) const;
  /// The best score in the records that a run is to be compared with.
  int recorded_best(const replay::Run& run, bool on_fixed_course) const;
  /// The player's best run on the course and at the speed of `plan`, if one is still known.
  std::optional<replay::Run> best_run_like(const replay::Run& plan) const;
  /// Whether the last round that was recorded beat the best: by its score, or by fewer flaps to a finish.
  bool new_best() const { return new_best_; }
  /// What its stars achieved.
  Milestones milestones() const;
  /// The plumage that has been won since the last call, or 0.
  int take_new_plumage() { return std::exchange(new_plumage_, 0); }

 private:
  profile::Outcome outcome_of(const replay::Run& run) const;
  void record(const replay::Run& run);

  const HostConfig& host_;
  profile::Profile& profile_;
  const Preferences& preferences_;
  Outbox& outbox_;
  Date round_began_;
  bool on_fixed_course_ = false;
  std::optional<replay::Run> best_on_last_course_;  ///< The save keeps the flaps of only a few runs.
  // What the records said as the round began, since a pause puts the round itself into them.
  profile::BestOnCourse best_before_;
  int medal_before_ = 0;
  JourneyProgress progress_before_{profile_.records()};
  int new_plumage_ = 0;
  bool new_best_ = false;
  bool result_unreported_ = false;
};

}  // namespace wingbeat::game
