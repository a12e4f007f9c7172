#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "sim/rules.hpp"

// Values as people type them: surrounding spaces and letter case do not matter.
namespace wingbeat::sim {

std::string_view trim(std::string_view text);
bool same_word(std::string_view text, std::string_view lower_case_word);

/// A decimal whole number with an optional sign, from `low` to `high`, which lie within +-max_seed.
std::optional<std::int64_t> parse_integer(std::string_view text, std::int64_t low, std::int64_t high);
std::optional<Seed> parse_seed(std::string_view text);
std::optional<Mode> parse_mode(std::string_view text);
/// What `parse_mode` takes, for messages: "classic, chimneys".
std::string mode_names();

}  // namespace wingbeat::sim
