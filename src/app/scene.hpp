#pragma once

#include <cstdint>
#include <optional>

#include "sim/world.hpp"

namespace wingbeat::app {

/// A whole in the fixed-point fractions that the app hands to the painter.
inline constexpr int whole = 256;

/// Points from one time of day to the next. A round starts at dawn.
inline constexpr int points_per_theme = 10;

/// The plain plumage, and one for each medal.
inline constexpr int plumage_count = 5;

struct Figure {
  Point centre;  ///< World pixels.
  assets::Pose pose;
};

/// How the player likes the scene drawn. None of it touches the rules.
struct Look {
  int plumage = 0;
  bool high_contrast = false;
  bool reduced_motion = false;
  bool show_collisions = false;
};

/// All that the painter needs to draw what lies under the menus. Animation is a function of the ages here.
struct Scene {
  const sim::World* world;
  Figure bird;
  std::optional<Figure> ghost;
  int camera = 0;                  ///< The world x at the picture's left edge.
  std::int64_t travelled = 0;      ///< Like `camera`, but it runs on between rounds. Scenery scrolls by this.
  std::int64_t clock = 0;          ///< Ticks, for drifting clouds and the like. It stops with the game.
  int obstacles_out = whole;       ///< They slide out of the ground and the bar as a round starts.
  int daylight = 0;                ///< The score in 256ths, eased; it picks and blends the themes.
  std::optional<int> since_flap;   ///< Ticks.
  std::optional<int> since_crash;  ///< Ticks; `world->crash` tells where. Effects end within two seconds.
  std::optional<int> since_overtaking;  ///< Ticks since the ghost's score was beaten.
  Look look;
};

}  // namespace wingbeat::app
