#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "replay/fault.hpp"
#include "sim/course.hpp"

namespace wingbeat::replay {

inline constexpr int course_format_version = 2;
/// Begins a course code. Its `o` and `u` are no digits, so the prefix never occurs inside a code.
inline constexpr std::string_view course_prefix = "wbcourse";

/// What reading a course code gave: its course, or why it is of no use.
struct CourseVerdict {
  Fault fault = Fault::none;
  sim::Course course;
};

/// The code of a made course, of lower-case letters and digits. It holds the name, so the code that tells
/// which course this is, as a key, is that of `course.unnamed()`.
std::string encode_course(const sim::Course& course);
/// Finds the one course in a message, link or file: that of its course code, or else that of its replays on a
/// made course. The course has no flaw, but it is not proved.
CourseVerdict decode_course(std::string_view text);

struct CourseList {
  std::vector<sim::Course> courses;  ///< Each one once.
  std::vector<Fault> faults;         ///< One for each course code that is of no use.
};

/// Finds every made course in a text: those of its course codes in their order, and then those of its
/// replays.
CourseList find_courses(std::string_view text);

/// The name that its maker gave a made course, or else the one that follows from its code's checksum.
sim::CourseName name_of(const sim::Course& course);

}  // namespace wingbeat::replay
