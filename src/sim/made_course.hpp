#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/geometry.hpp"
#include "sim/obstacle.hpp"

namespace wingbeat::sim {

inline constexpr int max_obstacles = 100;
inline constexpr int max_dragonflies = 100;
/// Pixels from the start within which nothing may stand, so that a round never begins in an obstacle.
inline constexpr int least_first_x = 64;
/// The most pixels from the start or an obstacle to the next obstacle, and from the last one to a dragonfly.
inline constexpr int longest_step = 2000;
/// No obstacle or dragonfly lies further from the start, which bounds the work of a proof.
inline constexpr int furthest_x = 60'000;

/// The obstacles and dragonflies of a course that somebody made. It ends at a finish.
struct MadeCourse {
  /// From left to right. Each one's `index` is its place in this list, and a still one's `lowest_at` is 0.
  std::vector<Obstacle> obstacles;
  /// Their centres in pixels, in rising order of x, and then of y. Each is a point for a bird that touches
  /// it.
  std::vector<Point> dragonflies;

  /// The column at which the bird's centre has finished: a little past the last obstacle and dragonfly.
  int finish_x() const;
  /// The score of a run that finishes with every dragonfly.
  int full_score() const { return static_cast<int>(obstacles.size() + dragonflies.size()); }
  /// Puts a dragonfly in its place in the order, and returns its index.
  int insert_dragonfly(Point centre);
  bool operator==(const MadeCourse&) const = default;
};

/// Why a made course cannot be stored in a code or flown. A course without a flaw may still be impossible.
struct Flaw {
  enum class Kind : std::uint8_t {
    no_obstacles,
    too_many_obstacles,
    too_many_dragonflies,
    // These concern the obstacle at `index`.
    too_near_start,
    out_of_order,
    overlapping,
    too_far,
    gap_closed,
    gap_outside_field,
    bad_swing,
    // These concern the dragonfly at `index`.
    dragonfly_outside_field,
    dragonfly_out_of_order,
    dragonfly_too_far,
  };

  Kind kind;
  int index = 0;  ///< From 0.
};

/// The first flaw from the left, obstacles before dragonflies.
std::optional<Flaw> find_flaw(const MadeCourse& course);

}  // namespace wingbeat::sim
