#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "replay/run.hpp"
#include "sim/course.hpp"
#include "text/language.hpp"

namespace wingbeat::contest {

struct NamedCourse {
  std::string name;
  std::string code;
};

/// The journey's courses and those of Wild Skies, in order.
std::vector<NamedCourse> journey_courses(const text::Language& tr);
/// For a sentence in English: a journey course's name, or else the end of the code.
std::string describe_made_course(const std::string& code);

/// Reads a course that the owner has pasted. Throws a Refusal unless it is proved passable.
sim::Course proved_course(std::string_view text);
/// Like `proved_course`, but returns a run to the course's finish.
replay::Run proving_run(std::string_view text);
/// Like `proved_course`, for the argument of `--course`, which may also name a file.
sim::Course proved_course_argument(const std::string& argument);

}  // namespace wingbeat::contest
