#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"
#include "cli/commands.hpp"
#include "sim/course_id.hpp"

// Options' values. Each reader throws a `UsageError` that names the value and what is allowed.
namespace wingbeat::cli {

sim::Mode read_mode(std::string_view text);
sim::Seed read_seed(std::string_view text);
inline sim::CourseId read_course(const CourseOptions& options) {
  return {read_mode(options.mode), read_seed(options.seed)};
}
/// Reads the ticks of flaps, which stand between commas, semicolons or white space, in one argument or
/// several.
std::vector<std::int32_t> read_flaps(std::span<const std::string> arguments);
Size read_size(std::string_view text, int longest_side);

}  // namespace wingbeat::cli
