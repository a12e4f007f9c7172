#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "course_file/course_file.hpp"
#include "replay/fault.hpp"

namespace wingbeat::course_file {

/// An error whose message is the thing's kind and number, and then `predicate`.
CourseError thing_error(sim::Kind kind, int number, const std::string& predicate);
CourseError flaw_error(const GivenCourse& given, sim::Flaw flaw);
/// Why the bird cannot pass or catch the thing at `index`. `zone` is the index of one that hinders it.
CourseError proof_error(const GivenCourse& given, int index, std::optional<int> zone);

/// Why a text gave no course code.
std::string_view describe_code_fault(replay::Fault fault);

}  // namespace wingbeat::course_file
