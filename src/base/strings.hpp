#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Values as people type them: surrounding spaces and letter case do not matter.
namespace wingbeat {

std::string_view trim(std::string_view text);
bool equals_ignoring_case(std::string_view text, std::string_view lower_case_word);
/// Returns the text before the first of `separators` and leaves in `text` what follows it.
std::string_view take_until(std::string_view& text, std::string_view separators);

/// A decimal whole number with an optional sign, from `low` to `high`.
std::optional<std::int64_t> parse_integer(std::string_view text, std::int64_t low, std::int64_t high);
/// Formats a number as "50%".
std::string percent(int number);

}  // namespace wingbeat
