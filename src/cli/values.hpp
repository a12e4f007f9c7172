#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"
#include "cli/commands.hpp"
#include "sim/course.hpp"

// Options' values. Each reader throws a `UsageError` that names the value and what is allowed.
namespace wingbeat::cli {

sim::Mode read_mode(std::string_view text);
sim::Seed read_seed(std::string_view text);
/// Reads the value of `--course`. A text that gives no course is a failure and no wrong usage, as with a
/// replay.
sim::Course read_made_course(const std::string& argument);
/// The course of `--seed` and `--mode`, or of `--course`. A made course is proved.
sim::Course read_course(const CourseOptions& options);
/// Reads the ticks of flaps, which stand between commas, semicolons or white space, in one argument or
/// several.
std::vector<std::int32_t> read_flaps(std::span<const std::string> arguments);
Size read_size(std::string_view text, int longest_side);

}  // namespace wingbeat::cli
