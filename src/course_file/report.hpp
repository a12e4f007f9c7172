#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "course_file/course_file.hpp"

namespace wingbeat::course_file {

/// The fields of what `wingbeat prove --json` prints and Python's `wingbeat.prove` returns, in order.
using Report = std::vector<std::pair<std::string_view, std::variant<bool, int, std::string>>>;

Report report_of(const pilot::CourseProof& proof);
Report report_of(const CourseError& error);

}  // namespace wingbeat::course_file
