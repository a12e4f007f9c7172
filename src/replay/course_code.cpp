#include "replay/course_code.hpp"

#include "replay/course_fields.hpp"
#include "replay/digits.hpp"
#include "replay/envelope.hpp"
#include "replay/search.hpp"

namespace wingbeat::replay {
namespace {

std::string write_body(const sim::Course& course) {
  DigitWriter out;
  out.number(course_format_version);
  write_course(out, course);
  return out.finish();
}

}  // namespace

std::string encode_course(const sim::Course& course) {
  return add_envelope(write_body(course), course_prefix);
}

CourseVerdict decode_course(std::string_view text) {
  const auto [not_found, entry] = find_one_code(text, course_prefix);
  if (not_found != Fault::none) return {not_found};
  DigitReader in(entry.body);
  if (in.number() > course_format_version) return {Fault::newer_version};
  sim::Course course;
  if (const Fault fault = read_course(in, true, course); fault != Fault::none) return {fault};
  // A course has one spelling, so equal courses have equal codes.
  if (write_body(course) != entry.body) return {Fault::damaged};
  return {Fault::none, course};
}

}  // namespace wingbeat::replay
