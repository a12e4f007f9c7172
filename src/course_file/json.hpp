#pragma once

#include "course_file/course_file.hpp"

namespace wingbeat::course_file {

/// Reads a course in the JSON form of docs/formats.md. Throws a `CourseError`.
GivenCourse read_json(const JsonValue& root);

}  // namespace wingbeat::course_file
