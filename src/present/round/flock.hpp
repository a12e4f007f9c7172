#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "present/round/animated_bird.hpp"

namespace wingbeat::present {

/// The most ghosts that fly in one round.
inline constexpr int max_ghosts = 100;

/// A finished run that flies again beside the player.
struct Ghost {
  replay::Run run;
  std::string name;  ///< May be empty.

  bool operator==(const Ghost&) const = default;
};

/// The ghosts of one round. One alone flies in step with the player. Several are each shown a moment ahead
/// or behind on their own true paths, which spreads them out and leaves the player's bird room of its own.
class Flock {
 public:
  enum class Kind : std::uint8_t {
    others,     ///< Other people's runs.
    challenge,  ///< Other people's runs, and the first is the challenger: the one run that the player came to
                ///< beat.
    own_best,   ///< One ghost, which is the player's own.
    followers,  ///< None is shown ahead, for a picture that follows the best run.
  };

  /// All the ghosts count for a rank, and the best `max_ghosts` of them fly.
  explicit Flock(std::vector<Ghost> ghosts = {}, Kind kind = Kind::others);

  /// How many ghosts fly.
  int size() const { return static_cast<int>(members_.size()); }
  /// How many count for a rank.
  int ranked() const { return static_cast<int>(ranking_.size()); }
  const std::optional<replay::Run>& challenger() const { return challenger_; }
  bool is_own_best() const { return kind_ == Kind::own_best; }
  /// The challenger's run, or else the best. Null where there is no ghost.
  const replay::Run* to_beat() const;
  /// Like `to_beat`, but null for a run of no points: "Score to beat 0" would mock the player.
  const replay::Run* worth_beating() const;
  int still_flying() const;
  /// The rank of a run among the ghosts, from 1, by `replay::ranks_above`.
  int place_of(const replay::Run& run) const;

  /// Runs a tick and tells whether a ghost's run ended in it.
  bool step();
  void seek(int age);
  /// The ghosts to draw, in flight or just down, among gaps that stand as at `gap_tick`. The leader and the
  /// next few to be overtaken have their names.
  std::span<const GhostSprite> sprites(int fraction, std::int32_t gap_tick) const;
  /// The ghosts to draw before the round: a few stand for all. `hover(centre, index)` animates each.
  std::span<const GhostSprite> waiting_sprites(auto hover) const {
    static constexpr auto places = std::to_array<Point>({{-34, -16},
                                                         {52, -34},
                                                         {-52, 18},
                                                         {30, 30},
                                                         {-14, -48},
                                                         {84, 8},
                                                         {-24, 46},
                                                         {22, -62},
                                                         {108, -44},
                                                         {70, 52}});
    shown_.clear();
    for (std::size_t index = 0; index < std::min(places.size(), members_.size()); ++index)
      shown_.push_back(
          {hover(Point{places[index].x, sim::start_height + places[index].y}, static_cast<int>(index))});
    return shown_;
  }

 private:
  struct Member {
    AnimatedBird bird;
    std::string name;
    int lead_ticks;  ///< How far ahead of the round it is shown; negative for behind.
  };

  void add_member(const Ghost& ghost, int lead_pixels);

  Kind kind_;
  std::vector<Member> members_;       ///< The best comes first.
  std::vector<replay::Run> ranking_;  ///< Every ghost's run without its course, the best first.
  std::optional<replay::Run> challenger_;
  int age_ = 0;
  mutable std::vector<GhostSprite> shown_;
};

}  // namespace wingbeat::present
