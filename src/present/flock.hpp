#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "present/animated_bird.hpp"

namespace wingbeat::present {

/// The most ghosts that fly in one round.
inline constexpr int max_ghosts = 100;

/// A finished run that flies again beside the player.
struct Ghost {
  replay::Run run;
  std::string name;  ///< May be empty.

  bool operator==(const Ghost&) const = default;
};

/// The ghosts of one round, flying in step with the player.
class Flock {
 public:
  enum class Kind : std::uint8_t {
    others,     ///< Other people's runs.
    challenge,  ///< The same, and the first is the challenger: the one run that the player came to beat.
    own_best,   ///< One ghost, which is the player's own.
  };

  explicit Flock(std::vector<Ghost> ghosts = {}, Kind kind = Kind::others);

  int size() const { return static_cast<int>(members_.size()); }
  const std::optional<replay::Run>& challenger() const { return challenger_; }
  bool is_own_best() const { return own_best_; }
  /// The challenger's run, or else the best. Null where there is no ghost.
  const replay::Run* to_beat() const;
  /// The same, but null for a run of no points: "Score to beat 0" would mock the player.
  const replay::Run* worth_beating() const;
  int still_flying() const;
  /// The rank of a result among the ghosts, from 1. Of equal scores, the longer flight is ahead.
  int place_of(const replay::Result& result) const;

  /// Runs a tick and tells whether a ghost crashed in it.
  bool step();
  void seek(int age);
  /// The ghosts to draw: those in flight or just down. The next few to be overtaken have their names.
  std::span<const GhostSprite> sprites(int fraction) const;
  /// The ghost to draw before the round, when one stands for all.
  std::span<const GhostSprite> waiting_at(BirdSprite sprite) const;

 private:
  struct Member {
    AnimatedBird bird;
    std::string name;
  };

  std::vector<Member> members_;  ///< The first to crash comes first.
  std::optional<replay::Run> challenger_;
  bool own_best_;
  mutable std::vector<GhostSprite> shown_;
};

}  // namespace wingbeat::present
