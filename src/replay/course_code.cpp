#include "replay/course_code.hpp"

#include <set>

#include "replay/code.hpp"
#include "replay/course_fields.hpp"
#include "replay/digits.hpp"
#include "replay/envelope.hpp"
#include "replay/search.hpp"

namespace wingbeat::replay {
namespace {

std::string write_body(const sim::Course& course) {
  DigitWriter out;
  out.number(static_cast<int>(spelling_of(course)) - 1);
  write_course(out, course);
  return out.finish();
}

CourseVerdict read_entry(const FoundCode& entry) {
  if (entry.body.empty()) return {Fault::damaged};
  DigitReader in(entry.body);
  const std::int64_t format = in.number();
  if (format > course_format_version) return {Fault::newer_version};
  if (format == 0) return {Fault::damaged};
  sim::Course course;
  if (const Fault fault = read_course(in, static_cast<Spelling>(format + 1), course); fault != Fault::none)
    return {fault};
  // A course has one spelling, so equal courses have equal codes.
  if (write_body(course) != entry.body) return {Fault::damaged};
  return {Fault::none, course};
}

CourseList courses_in_codes(std::string_view text) {
  CourseList list;
  for (const FoundCode& entry : find_codes(text, course_prefix).entries) {
    const auto [fault, course] = read_entry(entry);
    if (fault == Fault::none)
      list.courses.push_back(course);
    else
      list.faults.push_back(fault);
  }
  return list;
}

CourseList courses_in_replays(std::string_view text) {
  CourseList list;
  for (const FoundCode& entry : find_replays(text).entries) {
    const auto [fault, run] = decode(entry);
    if (fault != Fault::none)
      list.faults.push_back(fault);
    else if (run.course.made)
      list.courses.push_back(run.course);
  }
  return list;
}

void drop_repeats(std::vector<sim::Course>& courses) {
  if (courses.size() < 2) return;
  std::set<std::string> seen;
  std::erase_if(courses,
                [&](const sim::Course& course) { return !seen.insert(write_body(course.unnamed())).second; });
}

}  // namespace

std::string encode_course(const sim::Course& course) {
  return add_envelope(write_body(course), course_prefix);
}

CourseVerdict decode_course(std::string_view text) {
  if (text.size() > max_text_bytes) return {Fault::too_long};
  CourseList list = courses_in_codes(text);
  if (list.courses.empty() && list.faults.empty()) {
    list = courses_in_replays(text);
    // Any sound run of a list tells its course.
    if (!list.courses.empty()) list.faults.clear();
  }
  drop_repeats(list.courses);
  if (list.courses.empty()) return {list.faults.empty() ? Fault::no_code : list.faults.front()};
  if (list.courses.size() + list.faults.size() > 1) return {Fault::ambiguous};
  return {Fault::none, list.courses.front()};
}

CourseList find_courses(std::string_view text) {
  if (text.size() > max_text_bytes) return {.faults = {Fault::too_long}};
  CourseList list = courses_in_codes(text);
  for (const sim::Course& course : courses_in_replays(text).courses) list.courses.push_back(course);
  drop_repeats(list.courses);
  return list;
}

sim::CourseName name_of(const sim::Course& course) {
  if (course.name) return *course.name;
  constexpr int words = 24;  // Longer lists must not rename any course.
  static_assert(words <= sim::CourseName::words);
  const std::string code = encode_course(course);
  DigitReader checksum(std::string_view(code).substr(code.size() - checksum_digits));
  const std::int64_t number = checksum.bits(checksum_digits * digit_bits);
  return {static_cast<int>(number % words), static_cast<int>(number / words % words)};
}

}  // namespace wingbeat::replay
