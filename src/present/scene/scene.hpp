#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "base/fraction.hpp"
#include "present/colour/colour.hpp"
#include "sim/world.hpp"

namespace wingbeat::present {

/// Points from one time of day to the next. A round starts at dawn.
inline constexpr int points_per_theme = 10;

/// Where a bird is drawn, and in which pose.
struct BirdSprite {
  Point centre;  ///< World pixels.
  assets::Pose pose;
};

/// A ghost as it is drawn.
struct GhostSprite {
  BirdSprite sprite;
  std::string_view name;  ///< Empty where none is to be shown.
  bool leader = false;
  bool slowed = false;
};

/// The bird of one of several players.
struct OtherPlayer {
  BirdSprite sprite;
  int player;                ///< From 1.
  std::optional<Point> hit;  ///< The pixel that it crashed into.
};

/// How the player likes the scene drawn. None of it touches the rules.
struct Look {
  int plumage = 0;
  bool high_contrast = false;
  bool reduced_motion = false;
  bool show_collisions = false;
  int trail = 0;              ///< Which trail follows the bird, from 1, or 0 for none.
  int previewed_plumage = 0;  ///< Worn by `draw_previewed_bird`.
  SiteColours site;           ///< High contrast overrules them.
};

/// All that the painter needs to draw what lies under the menus. Animation is a function of the ages here.
struct Scene {
  const sim::World* world;
  BirdSprite bird;
  int player = 0;  ///< Whose bird that is, from 1, where several play.
  std::span<const OtherPlayer> other_players;
  std::span<const GhostSprite> ghosts;
  std::span<const Point> trail;  ///< Where the bird has just been, the latest first.
  sim::Obstacle leftmost{};      ///< The first obstacle that the picture may show.
  Point last_move{};             ///< The bird's move in the last tick, in units.
  int camera = 0;                ///< The world x at the picture's left edge.
  std::int64_t travelled = 0;    ///< Like `camera`, but it runs on between rounds. Scenery scrolls by this.
  std::int64_t clock = 0;        ///< Ticks, for drifting clouds and the like. It stops with the game.
  int obstacles_out = fraction_one;  ///< They slide out of the ground and the bar as a round starts.
  int daylight = 0;                  ///< The score in 256ths, eased; it picks and blends the themes.
  std::optional<int> since_flap;     ///< Ticks.
  BirdSprite last_flap{};            ///< The bird as it was then.
  std::optional<int> since_crash;    ///< Ticks; `world->crash` tells where. Effects end within two seconds.
  std::optional<int> since_finish;   ///< Ticks.
  std::optional<int> since_catch;    ///< Ticks since a dragonfly was caught.
  std::optional<int> since_overtaking;  ///< Ticks since the ghost's score was beaten.
  std::optional<int> map_chapter;       ///< The journey's map of that chapter hides all below the bar.
  Look look;
};

}  // namespace wingbeat::present
