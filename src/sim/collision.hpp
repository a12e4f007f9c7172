#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "sim/obstacle_sequence.hpp"
#include "sim/ruleset.hpp"

namespace wingbeat::sim {

/// What the bird hit. Replay codes store these numbers.
enum class Cause : std::uint8_t { pipe = 0, ground = 1, ceiling = 2, finish = 3 };
inline constexpr std::array<std::string_view, 4> cause_names{"pipe", "ground", "ceiling", "finish"};

/// Where the bird hit something, in pixels.
struct Collision {
  Cause cause;
  Point position;  ///< The last free place of the bird's centre.
  Point normal;    ///< Away from what was hit; the blocked one-pixel step is its opposite.
  Point contact;   ///< A pixel of what was hit.
};

constexpr Rect bird_box(Point centre) {
  return {centre.x - assets::bird_size / 2, centre.y - assets::bird_size / 2, assets::bird_size,
          assets::bird_size};
}

constexpr Rect dragonfly_box(Point centre) {
  constexpr Size size = assets::dragonfly_size;
  return {centre.x - size.width / 2, centre.y - size.height / 2, size.width, size.height};
}

/// All that the bird's box may cover on its way.
constexpr Rect swept_box(Point from, Point to) {
  const auto [left, right] = std::minmax(from.x, to.x);
  const auto [top, bottom] = std::minmax(from.y, to.y);
  const Rect box = bird_box({left, top});
  return {box.left, box.top, box.width + right - left, box.height + bottom - top};
}

/// What the bird can hit: the ceiling, the ground, and the course from `nearest` onwards.
struct Terrain {
  const Ruleset* ruleset;
  ObstacleSequence obstacles;
  Obstacle nearest;
  std::int32_t tick = 0;  ///< The tick that sets where swinging gaps are. It stops at a crash.

  /// Where one of the course's obstacles is now.
  Obstacle placed(const Obstacle& obstacle) const { return obstacle.at(tick); }

  /// Whether `area` is sure to hold nothing solid, now and a tick later. It needs no masks.
  bool open_air(Rect area) const {
    const int right = area.left + area.width;
    const int bottom = area.top + area.height;
    if (area.top < 0 || bottom > field_height) return false;
    if (right <= nearest.x) return true;
    if (right > nearest.x + obstacles.least_spacing()) return false;
    if (area.left >= nearest.right()) return true;
    // A gap moves by a pixel a tick at most.
    const Obstacle now = placed(nearest);
    return (area.top > now.gap_top || !now.has_upper()) && (bottom < now.gap_bottom || !now.has_lower());
  }

  bool overlaps(assets::Pose pose, Point centre) const;
  /// The first collision on the way from `from` to `to`, which lie at most `longest_move` apart, while the
  /// gaps stand still.
  std::optional<Collision> sweep(assets::Pose pose, Point from, Point to) const;
  /// Like `sweep`, while the gaps move on to the next tick. The collision is given as of the present tick, so
  /// a gap that closes on the bird leaves it flush with the edge.
  std::optional<Collision> sweep_tick(assets::Pose pose, Point from, Point to) const;

  /// Whether the bird touches a dragonfly anywhere on its way.
  bool touches_dragonfly(assets::Pose pose, Point from, Point to, Point dragonfly) const;

  static constexpr int longest_move = 960;
};

}  // namespace wingbeat::sim
