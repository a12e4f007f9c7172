#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "pilot/coach.hpp"
#include "replay/run.hpp"

namespace wingbeat::pilot {

/// A place in a run from which to try again, and a flight from there that works.
struct Practice {
  replay::Run run;  ///< With only the flaps before `tick`, and always the one at tick 0.
  std::int32_t tick = 0;
  std::vector<Point> path;         ///< The bird's centre from `tick` on, until it is past what it hit.
  std::vector<Point> flap_places;  ///< Where it flaps on that path.
};

/// Goes back about two seconds from a crash, or further if the mistake lay earlier. The bird can always
/// survive from there. Without advice there is no path to follow.
Practice practice_for(const replay::Run& crashed, const std::optional<Advice>& advice);

}  // namespace wingbeat::pilot
