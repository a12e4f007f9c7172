#pragma once

#include <array>
#include <cstdint>

#include "assets/picture.hpp"

namespace wingbeat::assets {

/// Every pose is a square of this side, with the bird's centre in its middle.
inline constexpr int bird_size = 32;

/// The numbers are part of a `Pose`.
enum class Wings : std::uint8_t { up = 0, gliding = 1, down = 2 };
inline constexpr int wing_count = 3;

/// Degrees, nose down.
inline constexpr int min_tilt = -20;
inline constexpr int max_tilt = 70;
inline constexpr int tilt_step = 10;
inline constexpr int tilt_count = (max_tilt - min_tilt) / tilt_step + 1;

/// A position of the wings and a tilt. The upright poses come first, and then the same upside down.
using Pose = std::uint8_t;
inline constexpr int upright_pose_count = wing_count * tilt_count;
inline constexpr int pose_count = 2 * upright_pose_count;

/// The pose nearest to `tilt`.
constexpr Pose pose_of(Wings wings, int tilt, bool upside_down = false) {
  return static_cast<Pose>((upside_down ? upright_pose_count : 0) + static_cast<int>(wings) * tilt_count +
                           (tilt - min_tilt + tilt_step / 2) / tilt_step);
}
constexpr bool is_upside_down(Pose pose) { return pose >= upright_pose_count; }

/// What a mode's obstacles look like: an index into `obstacle_styles` in obstacles.cpp.
enum class ObstacleStyle : std::uint8_t { pipe, chimney, container };
inline constexpr int obstacle_style_count = 3;

/// Where a mode is flown: an index into `places` in src/present/scene/place.cpp.
enum class PlaceId : std::uint8_t { town, harbour };

inline constexpr int obstacle_width = 52;
/// Longer than any half is visible; the bar and the ground cover the rest.
inline constexpr int obstacle_length = 256;
/// Each style has this many pictures, differently weathered but with one silhouette.
inline constexpr int obstacle_variant_count = 4;

struct ObstacleArt {
  Picture upper;  ///< Its last row borders the gap.
  Picture lower;  ///< Its first row borders the gap.
};

using ObstacleVariants = std::array<ObstacleArt, obstacle_variant_count>;

inline constexpr Size dragonfly_size{21, 15};

/// The bird, the obstacles and the dragonfly are all that collides, so their silhouettes are part of the
/// rules. A tilt or a style is drawn on first use, in integers.
const Picture& bird_art(Pose pose);
const ObstacleVariants& obstacle_art(ObstacleStyle style);
const Picture& dragonfly_art();

}  // namespace wingbeat::assets
