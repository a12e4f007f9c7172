#pragma once

#include <optional>
#include <span>
#include <vector>

#include "present/round/flock.hpp"

namespace wingbeat::game {

/// Other people's runs, from which each round's flock is drawn: the host's, and those that the player has
/// brought to race against. They stay until they are replaced, and fly whenever their course is flown.
class GhostPool {
 public:
  /// Checks no result yet, which could stall a round that is under way.
  void set_from_host(std::span<const present::Ghost> ghosts);
  /// Takes verified runs of one course, from a link or a list. One alone is a challenger.
  void set_from_player(std::span<const replay::Run> runs) { from_player_.assign(runs.begin(), runs.end()); }

  /// The course of the player's ghosts; null if there are none.
  const sim::Course* race_course() const {
    return from_player_.empty() ? nullptr : &from_player_.front().course;
  }
  /// Leaves out ghosts whose results turn out to be false.
  present::Flock flock_on(const sim::Course& course);

 private:
  struct HostGhost {
    present::Ghost ghost;
    std::optional<bool> result_is_true;  ///< Found out when its course first comes up.
  };

  std::vector<replay::Run> from_player_;
  std::vector<HostGhost> from_host_;
};

}  // namespace wingbeat::game
