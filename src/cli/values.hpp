#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"
#include "sim/rules.hpp"

// Options' values. Each reader throws a `UsageError` that names the value and what is allowed.
namespace wingbeat::cli {

/// The user's text, fit for a message: in quotes, on one line, and shortened if it is long.
std::string quote(std::string_view text);
[[noreturn]] void refuse(std::string_view option, std::string_view value, const std::string& allowed);

sim::Mode read_mode(std::string_view text);
sim::Seed read_seed(std::string_view text);
std::int32_t read_number(std::string_view option, std::string_view text, std::int32_t low, std::int32_t high);
/// Between commas, semicolons or white space, in one argument or several.
std::vector<std::int32_t> read_flaps(std::span<const std::string> arguments);
Size read_size(std::string_view text, int longest_side);

}  // namespace wingbeat::cli
