#include "contest/server/courses.hpp"

#include "base/options.hpp"
#include "contest/server/refusal.hpp"
#include "course_file/course_file.hpp"
#include "replay/course_code.hpp"
#include "sim/journey.hpp"
#include "text/names.hpp"

namespace wingbeat::contest {

std::vector<NamedCourse> journey_courses(const text::Language& tr) {
  std::vector<NamedCourse> courses;
  for (int index = 0; const sim::Course& course : sim::designed_courses()) {
    courses.push_back({text::journey_name(tr, index++), replay::encode_course(course)});
  }
  return courses;
}

std::string describe_made_course(const std::string& code) {
  if (const std::optional<int> index = sim::find_in_journey(replay::decode_course(code).course)) {
    return std::string("the journey's ").append(sim::journey_english_name(*index));
  }
  // Codes begin alike, and end in a checksum.
  return "the made course that ends in " + code.substr(code.size() - std::min<std::size_t>(code.size(), 6));
}

sim::Course proved_course(std::string_view text) try {
  return course_file::proved(course_file::read_text(text));
} catch (const course_file::CourseError& error) {
  throw Refusal(reasons::course, error.what());
}

replay::Run proving_run(std::string_view text) try {
  return course_file::prove(course_file::read_text(text)).flight;
} catch (const course_file::CourseError& error) {
  throw Refusal(reasons::course, error.what());
}

sim::Course proved_course_argument(const std::string& argument) try {
  return course_file::proved(course_file::read_argument(argument));
} catch (const course_file::CourseError& error) {
  throw std::runtime_error("--course " + quote(argument) + ": " + error.what());
}

}  // namespace wingbeat::contest
