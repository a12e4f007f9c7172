#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "replay/code.hpp"

namespace wingbeat::game {

/// The runs to race against that a text holds: one replay, or a list.
struct RaceList {
  std::vector<replay::Run> runs;  ///< Verified, and all of one course. Empty if there is a fault.
  replay::Fault fault = replay::Fault::none;
  // Where the entries begin that were left out of a list.
  std::vector<int> bad_lines{};
  std::vector<int> lines_of_other_courses{};
};

/// The race is on the course that more than half of the sound runs are of. Without one, the list is
/// ambiguous.
RaceList read_race_list(std::string_view text);

}  // namespace wingbeat::game
