#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/flyer.hpp"
#include "game/rivals.hpp"

namespace wingbeat::game {

/// The ghosts of one round, flying in step with the player.
class Flock {
 public:
  explicit Flock(Opponents opponents = {});

  int size() const { return static_cast<int>(members_.size()); }
  const std::optional<replay::Run>& challenger() const { return challenger_; }
  bool is_own_best() const { return own_best_; }
  /// The challenger's run, or else the best. Null where there is no ghost.
  const replay::Run* to_beat() const;
  /// The same, but null for a run of no points: "Score to beat 0" would mock the player.
  const replay::Run* worth_beating() const;
  int still_flying() const;
  /// From 1. Of equal scores, the longer flight is ahead.
  int place_of(const replay::Result& result) const;

  /// Runs a tick and tells whether a ghost crashed in it.
  bool step();
  void seek(int age);
  /// Those in flight or just down. The next few to be overtaken have their names.
  std::span<const present::Ghost> figures(int fraction) const;
  /// Before the round, one of them stands for all.
  std::span<const present::Ghost> waiting_at(present::Figure figure) const;

 private:
  struct Member {
    Flyer flyer;
    std::string name;
  };

  std::vector<Member> members_;  ///< The first to crash comes first.
  std::optional<replay::Run> challenger_;
  bool own_best_;
  mutable std::vector<present::Ghost> shown_;
};

}  // namespace wingbeat::game
