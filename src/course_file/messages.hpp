#pragma once

#include <string>
#include <string_view>

#include "course_file/course_file.hpp"
#include "replay/fault.hpp"

namespace wingbeat::course_file {

/// An error that reads "Obstacle 3 " or "Dragonfly 3 ", and then `predicate`.
CourseError obstacle_error(int number, const std::string& predicate);
CourseError dragonfly_error(int number, const std::string& predicate);

CourseError flaw_error(const GivenCourse& given, sim::Flaw flaw);
/// Why a text gave no course code.
std::string_view describe_code_fault(replay::Fault fault);

}  // namespace wingbeat::course_file
