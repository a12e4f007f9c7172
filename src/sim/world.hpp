#pragma once

#include <cstdint>
#include <optional>

#include "sim/collision.hpp"
#include "sim/course.hpp"
#include "sim/rules.hpp"

namespace wingbeat::sim {

/// How far behind the bird's centre a picture may reach, in pixels.
inline constexpr int view_behind = 512;

struct Bird {
  Point centre{0, start_height* units_per_pixel};  ///< In units.
  int fall_speed = 0;                              ///< Units per tick; negative while rising.
  int tilt = 0;                                    ///< Degrees that it would like to point down.
  assets::Pose pose = assets::pose_of(assets::Wings::gliding, 0);

  constexpr Point pixel() const { return {to_pixels(centre.x), to_pixels(centre.y)}; }
};

/// A whole round at one moment. Small and copyable: a copy is a ghost, a bookmark or a look ahead.
struct World {
  World(Mode mode, Seed seed) : World(modes[mode], seed) {}
  /// `rules` must outlive the world.
  World(const Rules& rules, Seed seed);

  const Rules& rules() const { return *around.course.rules; }

  Surroundings around;
  Obstacle oldest;    ///< The first that a picture may still show.
  Obstacle unscored;  ///< The first that the bird's centre has not passed.
  Bird bird;
  Point moved_from;       ///< The bird's centre before the last tick, in units.
  std::int32_t tick = 0;  ///< How many have run; also the number of the next one.
  std::int32_t score = 0;
  std::optional<Touch> crash;
};

/// Runs one tick. After a crash it does nothing.
void step(World& world, bool flap);

/// Moves a crashed bird for one tick as it drops; `ticks` counts from the start of the drop.
/// Returns false once it is at rest. The result of the run stays as it is.
bool drop(World& world, int ticks);

/// Where to draw the bird's centre `fraction` 256ths of the way through the last tick.
/// It is always a pixel that the tick's sweep found free.
Point position_during_tick(const World& world, int fraction);

}  // namespace wingbeat::sim
