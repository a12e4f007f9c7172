#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "sim/course.hpp"
#include "sim/ruleset.hpp"

namespace wingbeat::sim {

/// Replay codes store these numbers.
enum class Cause : std::uint8_t { pipe = 0, ground = 1, ceiling = 2 };
inline constexpr std::array<std::string_view, 3> cause_names{"pipe", "ground", "ceiling"};

/// In pixels.
struct Touch {
  Cause cause;
  Point position;  ///< The last free place of the bird's centre.
  Point normal;    ///< Away from what was hit; the blocked one-pixel step is its opposite.
  Point contact;   ///< A pixel of what was hit.
};

constexpr Rect bird_box(Point centre) {
  return {centre.x - assets::bird_size / 2, centre.y - assets::bird_size / 2, assets::bird_size,
          assets::bird_size};
}

/// What the bird can hit: the ceiling, the ground, and the course from `nearest` onwards.
struct Surroundings {
  const Ruleset* ruleset;
  Course course;
  Obstacle nearest;

  bool overlaps(assets::Pose pose, Point centre) const;
  /// The first touch on the way from `from` to `to`, which lie at most `longest_move` apart.
  std::optional<Touch> sweep(assets::Pose pose, Point from, Point to) const;

  static constexpr int longest_move = 960;
};

}  // namespace wingbeat::sim
