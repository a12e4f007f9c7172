#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sim/rules.hpp"

// Seeds and modes as people type them: surrounding spaces and letter case do not matter.
namespace wingbeat::sim {

std::optional<Seed> parse_seed(std::string_view text);
std::optional<Mode> parse_mode(std::string_view text);
/// The names of all modes with commas between, for messages.
std::string mode_names();

}  // namespace wingbeat::sim
