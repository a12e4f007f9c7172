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
  std::vector<int> bad_lines;  ///< Where the entries begin that were left out of a list.
};

RaceList read_race_list(std::string_view text);

}  // namespace wingbeat::game
