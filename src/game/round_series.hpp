#pragma once

#include <array>
#include <span>

#include "game/ghost_pool.hpp"
#include "game/host_config.hpp"
#include "game/preferences.hpp"
#include "game/scorekeeper.hpp"
#include "present/round.hpp"

namespace wingbeat::game {

/// Holds the player's round, and decides which course comes next and against whom.
class RoundSeries {
 public:
  RoundSeries(HostConfig& host, const Preferences& preferences, Scorekeeper& scorekeeper);

  present::Round& round() { return round_; }
  const present::Round& round() const { return round_; }
  bool on_daily_course() const;
  /// How many rounds each player has won since the number of players last changed.
  const std::array<int, max_players>& wins() const { return wins_; }

  /// Lets a waiting round take off.
  void start_round();
  /// Call it once the last bird has crashed.
  void finish_round();

  // Each of these replaces the round with one that waits for its first flap.
  /// The same course, against the player's best run on it if there is no other ghost.
  void retry();
  void next_course();
  /// The same course where the round is about that course (a race, or the daily one), and otherwise the next.
  void restart();
  void toggle_daily();
  /// Goes to the course of these verified runs. False where that would lead off a fixed course.
  bool race(std::span<const replay::Run> runs);

  // Each of these leaves a round alone once it has taken off.
  /// Makes a waiting round anew, after a change to the settings or the records.
  void renew();
  void leave_race();
  void set_players(int players);
  /// Follows a change of the host's configuration.
  void host_changed(const HostConfig& before);

 private:
  void prepare(sim::Seed seed, bool against_own_best);
  sim::Seed daily_seed() const;
  sim::Seed seed() const { return round_.run().course.seed; }

  HostConfig& host_;
  const Preferences& preferences_;
  Scorekeeper& scorekeeper_;
  present::Round round_;
  GhostPool ghosts_;
  std::array<int, max_players> wins_{};
  sim::Seed seed_before_daily_;
  bool against_own_best_ = false;
};

}  // namespace wingbeat::game
