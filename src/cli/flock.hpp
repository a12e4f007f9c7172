#pragma once

#include <span>
#include <string>
#include <vector>

#include "replay/run.hpp"

namespace wingbeat::cli {

/// The runs of REPLAY arguments, each of which may be a list. A run given twice comes once.
/// Throws, with the reason, unless all are valid, of one course and few enough for a flock.
std::vector<replay::Run> read_flock(std::span<const std::string> arguments, std::size_t most);

}  // namespace wingbeat::cli
