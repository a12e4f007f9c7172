#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sim/thing.hpp"

namespace wingbeat::sim {

/// The things of a course that somebody made. It ends at a finish. It never changes: to edit it, copy
/// `things` and make a new one.
class MadeCourse {
 public:
  MadeCourse() = default;
  /// The things may come in any order, and may have flaws.
  MadeCourse(std::vector<Thing> things);
  MadeCourse(const std::vector<Obstacle>& obstacles, const std::vector<Point>& dragonflies = {},
             const std::vector<Zone>& zones = {});

  /// From left to right.
  const std::vector<Thing>& things() const { return things_; }
  // The same things by kind, in the form in which the tick and the painter use them.
  const std::vector<Obstacle>& obstacles() const { return obstacles_; }
  const std::vector<Point>& dragonflies() const { return dragonflies_; }
  const std::vector<Zone>& zones() const { return zones_; }

  /// The index in `things` of a thing that is there.
  int index_of(const Thing& thing) const;
  /// How many things of the same kind come before the one at `index`.
  int index_in_kind(int index) const;

  /// The zone that holds a pixel column, or null.
  const Zone* zone_at(int x) const;
  Air air_at(int x) const {
    const Zone* zone = zones_.empty() ? nullptr : zone_at(x);
    return zone ? zone->air() : Air{};
  }
  /// After how many ticks a bird's centre has reached pixel column `x`. No flap changes that.
  std::int32_t tick_at(const Rules& rules, int x) const;

  /// The column at which the bird's centre has finished: a little past the last thing.
  int finish_x() const { return finish_x_; }
  /// The score of a run that finishes with every dragonfly.
  int full_score() const;

  bool operator==(const MadeCourse& other) const { return things_ == other.things_; }

  static constexpr int run_out = 72;

 private:
  std::vector<Thing> things_;
  std::vector<Obstacle> obstacles_;
  std::vector<Point> dragonflies_;
  std::vector<Zone> zones_;
  int finish_x_ = run_out;
};

/// Why a made course cannot be stored in a code or flown. A course without a flaw may still be impossible.
struct Flaw {
  enum class Problem : std::uint8_t {
    no_obstacles,
    // These concern the thing at `index`.
    too_many,
    too_near_start,
    overlapping,
    too_far,
    bad_field,
    gap_closed,
    gap_outside_field,
  };

  Problem problem;
  int index = 0;                 ///< In `things`.
  const Field* field = nullptr;  ///< The one that is bad.
};

/// Too few or too many things, or else the first flaw from the left.
std::optional<Flaw> find_flaw(const MadeCourse& course);

}  // namespace wingbeat::sim
