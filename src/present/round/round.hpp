#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "present/round/animated_bird.hpp"
#include "present/round/flock.hpp"
#include "present/scene/scene.hpp"

namespace wingbeat::present {

/// Where the scenery stands. It runs on from one round to the next.
struct Backdrop {
  std::int64_t travelled = 0;  ///< Units flown before this round's start.
  std::int64_t clock = 0;
};

/// What happened in a tick.
struct TickEvents {
  bool flapped = false;
  bool scored = false;
  bool caught = false;    ///< The point was a dragonfly.
  bool finished = false;  ///< A player's bird has reached the finish.
  bool overtook = false;  ///< The score to beat has been passed.
  bool crashed = false;   ///< A player's bird has crashed.
  bool ghost_ended = false;
  std::optional<sim::Air> new_air{};  ///< The bird has entered or left a zone.
};

/// How a round is to be shown.
struct View {
  int scene_width;
  int fraction = fraction_one;  ///< How far through the last tick to show things.
  Look look;
  bool crashed_bird_drops = true;
};

/// One round on show, played or watched: the players' birds, their ghosts and the scenery around them.
class Round {
 public:
  /// With a run that has no flaps yet, the birds hover until `start`. Ghosts must have flown the same course.
  explicit Round(const replay::Run& run = {}, int players = 1, Flock flock = Flock(), Backdrop backdrop = {});

  std::span<const AnimatedBird> birds() const { return birds_; }
  /// The bird that the camera follows: one that still flies, or else the winner.
  const AnimatedBird& bird() const { return birds_[lead_]; }
  const sim::World& world() const { return bird().world(); }
  const replay::Run& run() const { return bird().run(); }
  const Flock& flock() const { return flock_; }

  int players() const { return static_cast<int>(birds_.size()); }
  bool solo() const { return players() == 1; }
  bool waiting() const { return waiting_; }
  bool in_flight() const { return !waiting_ && !world().over(); }
  /// A player has flapped, and the tick with that flap has yet to run.
  bool flap_is_waiting() const;
  bool ghost_beaten() const { return overtaken_at_.has_value(); }
  /// The player who flew longest, or of those the one with the most points. Nobody in a tie.
  std::optional<int> winner() const;
  /// Ticks since the last point.
  std::optional<int> since_point() const;
  Backdrop backdrop_for_next_round() const;

  /// Ends the hovering. Every bird flaps in the next tick.
  void start() { waiting_ = false; }
  void flap(int player = 0) { birds_[player].flap(); }
  /// Runs one tick.
  TickEvents step();
  /// Takes a round that is watched to a number of ticks after its start.
  void seek(int age);

  /// What to paint. The scene points into the round, and is valid until the round is next used.
  Scene scene(const View& view) const;

 private:
  /// The time of day for a bird at column `x`, as `Scene::daylight` counts it.
  int daylight_at(int x) const;
  std::optional<int> ticks_since(std::optional<int> age) const;
  void follow_bird();
  void add_birds(Scene& scene, const View& view) const;

  std::vector<AnimatedBird> birds_;
  int lead_ = 0;
  Flock flock_;
  Backdrop backdrop_;
  bool waiting_;
  sim::Obstacle leftmost_;
  // The lead bird's ages at which these last happened.
  std::optional<int> overtaken_at_;
  std::optional<int> scored_at_;
  std::optional<int> caught_at_;
  std::array<Point, 14> trail_{};  ///< Every few ticks, the latest first.
  mutable std::vector<OtherPlayer> other_players_;
};

}  // namespace wingbeat::present
