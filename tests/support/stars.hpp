#pragma once

#include <string>

#include "sim/journey.hpp"

namespace wingbeat::testing {

/// A save in which the designed courses from `begin` to just before `end` are finished: each with one star,
/// and every other one with a second that was won slowly.
inline std::string save_with_stars(int begin, int end) {
  std::string save = "wingbeat-save 3\n";
  for (int index = begin; index < end; ++index)
    save.append(index % 2 == 0 ? "stars 1 0 " : "stars 1 2 ").append(sim::journey_key(index)).append("\n");
  return save + "end\n";
}

}  // namespace wingbeat::testing
