#pragma once

#include <algorithm>
#include <vector>

#include "base/random.hpp"
#include "sim/course.hpp"

namespace wingbeat::testing {

/// A made course by kind, for a test to build or change.
struct Lists {
  std::vector<sim::Obstacle> obstacles{};
  std::vector<Point> dragonflies{};
  std::vector<sim::Zone> zones{};

  operator sim::MadeCourse() const { return {obstacles, dragonflies, zones}; }
};

inline Lists lists_of(const sim::MadeCourse& made) {
  return {made.obstacles(), made.dragonflies(), made.zones()};
}

/// Three wide gates at the bird's own height, with a dragonfly before each of the last two.
/// A flap every 77 ticks finishes it in `classic`, with both.
inline sim::Course three_gates(sim::Mode mode = 0) {
  Lists course{.dragonflies = {{430, 160}, {630, 170}}};
  for (int index = 0; index < 3; ++index)
    course.obstacles.push_back({index, 300 + 200 * index, 90, 290, sim::Layout::pair});
  return sim::make_course(mode, course);
}

/// Any course without a flaw. Few of them can be flown.
inline sim::Course any_made_course(Random& random, int obstacles, int dragonflies, int zones = 0) {
  Lists course;
  const int longest = std::min(sim::longest_step, sim::furthest_x / obstacles);
  for (int index = 0, x = 0; index < obstacles; ++index) {
    x += random.between(index == 0 ? sim::least_first_x : assets::obstacle_width, longest);
    const int swing = random.between(0, 1) * random.between(1, sim::widest_swing);
    const int top = random.between(swing, sim::field_height - swing - 1);
    course.obstacles.push_back({index, x, top, random.between(top + 1, sim::field_height - swing),
                                static_cast<sim::Layout>(random.between(0, 2)), swing,
                                swing == 0 ? 0 : random.between(0, sim::swing_period - 1)});
  }
  while (dragonflies-- > 0)
    course.dragonflies.push_back(
        {random.between(0, course.obstacles.back().x), random.between(0, sim::field_height)});
  for (int stretch = zones == 0 ? 0 : course.obstacles.back().x / zones;
       stretch >= sim::least_zone_width && zones-- > 0;) {
    const int width = random.between(sim::least_zone_width, stretch);
    course.zones.push_back({static_cast<sim::ZoneKind>(random.between(0, 4)),
                            zones * stretch + random.between(0, stretch - width), width});
  }
  return sim::make_course(static_cast<sim::Mode>(random.between(0, sim::mode_count - 1)), course);
}

}  // namespace wingbeat::testing
