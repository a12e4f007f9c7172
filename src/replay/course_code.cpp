#include "replay/course_code.hpp"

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

}  // namespace

std::string encode_course(const sim::Course& course) {
  return add_envelope(write_body(course), course_prefix);
}

CourseVerdict decode_course(std::string_view text) {
  const auto [not_found, entry] = find_one_code(text, course_prefix);
  if (not_found != Fault::none) return {not_found};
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
