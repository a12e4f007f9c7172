#pragma once

#include <bitset>
#include <cstdint>
#include <optional>

#include "sim/collision.hpp"
#include "sim/course.hpp"
#include "sim/obstacle_sequence.hpp"
#include "sim/rules.hpp"

namespace wingbeat::sim {

struct Bird {
  Point centre{0, start_height* units_per_pixel};  ///< In units.
  int fall_speed = 0;  ///< Units per tick, without the wind; negative while rising.
  int tilt = 0;        ///< Degrees that it would like to point down.
  assets::Pose pose = assets::pose_of(assets::Wings::gliding, 0);

  constexpr Point pixel() const { return {to_pixels(centre.x), to_pixels(centre.y)}; }
};

/// A whole round at one moment. Small and copyable: a copy is a ghost, a bookmark or a look ahead.
struct World {
  /// The world points into a made course, so `course` or a copy of it must outlive the world.
  explicit World(const Course& course) : World(course.obstacles(), *course.ruleset) {}
  /// For trying out rules that are in no ruleset. `rules` must outlive the world.
  World(const Rules& rules, Seed seed, const Ruleset& ruleset = newest_ruleset())
      : World(ObstacleSequence{&rules, seed}, ruleset) {}
  World(const ObstacleSequence& obstacles, const Ruleset& ruleset);

  const Rules& rules() const { return *terrain.obstacles.rules; }
  /// Whether the run has ended, by a crash or at the finish.
  bool over() const { return crash || finished; }
  /// What ended the run, once it is over.
  Cause cause() const { return crash ? crash->cause : Cause::finish; }

  Terrain terrain;
  Obstacle unscored;  ///< The first obstacle that the bird's centre has not passed.
  Bird bird;
  std::int32_t tick = 0;   ///< How many ticks have run; also the number of the next one.
  std::int32_t score = 0;  ///< A point for each obstacle passed and each dragonfly caught.
  std::optional<Collision> crash;

  // Only on a made course.
  Air air;  ///< In which the last tick was flown: that of the column where it began.
  bool finished = false;
  std::uint8_t dragonflies_behind = 0;  ///< How many are too far behind to be touched.
  std::bitset<max_dragonflies> caught;
};

/// Runs one tick. Once the run is over it does nothing.
void step(World& world, bool flap);

/// Turns the bird and beats its wings to suit its speed, but never takes a pose that would overlap.
void update_pose(World& world);
/// Moves the bird by `delta` units, or up to the first collision, while all else stands still.
std::optional<Collision> move_bird(World& world, Point delta);

}  // namespace wingbeat::sim
