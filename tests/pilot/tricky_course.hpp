#pragma once

#include <algorithm>
#include <tuple>

#include "tests/support/made_courses.hpp"

namespace wingbeat::testing {

/// A course on the edge of the possible: about half of the short ones can be flown.
inline sim::Course tricky_course(Random& random, int obstacles, int dragonflies) {
  Lists course;
  for (int index = 0, x = 30, middle = 200; index < obstacles; ++index) {
    x += random.between(52, 150);
    middle = std::clamp(middle + random.between(-70, 70), 110, 290);
    const int half = random.between(34, 70);
    const int swing = random.between(0, 2) == 0 ? random.between(1, 40) : 0;
    course.obstacles.push_back({index, x, middle - half, middle + half,
                                static_cast<sim::Layout>(random.between(0, 2)), swing,
                                swing == 0 ? 0 : random.between(0, sim::swing_period - 1)});
  }
  while (dragonflies-- > 0) {
    const sim::Obstacle& near = course.obstacles[random.between(0, obstacles - 1)];
    course.dragonflies.push_back(
        {near.x + random.between(-60, 90), random.between(near.gap_top, near.gap_bottom)});
  }
  std::ranges::sort(course.dragonflies, {}, [](Point at) { return std::tuple(at.x, at.y); });
  return sim::make_course(static_cast<sim::Mode>(random.between(0, sim::mode_count - 1)), course);
}

}  // namespace wingbeat::testing
