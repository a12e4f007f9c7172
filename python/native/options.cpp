#include "options.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <string_view>
#include <utility>
#include <vector>

#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include "base/strings.hpp"
#include "courses.hpp"
#include "replay/course_code.hpp"

namespace wingbeat::python {
namespace {

/// Finds the row with this name, in any letter case.
std::size_t read_choice(const char* name, nb::handle value, const auto& table) {
  std::string_view text;
  const bool is_text = nb::try_cast(value, text);
  std::string names;
  for (std::size_t row = 0; row < table.size(); ++row) {
    if (is_text && equals_ignoring_case(text, table[row].name)) return row;
    names.append(row == 0 ? "one of '" : ", '").append(table[row].name).append("'");
  }
  refuse(name, names, value, is_text);
}

learn::Timing read_timing(nb::handle frame_skip, nb::handle limit) {
  learn::Timing timing{static_cast<int>(read_number("frame_skip", frame_skip, 1, learn::max_frame_skip))};
  if (limit.is_none()) {
    timing.endless_step_limit = learn::usual_step_limit;
  } else if (!limit.equal(nb::int_(-1))) {
    const std::int64_t steps =
        read_number("max_episode_steps", limit, 1, std::numeric_limits<std::int64_t>::max());
    timing.endless_step_limit =
        static_cast<std::int32_t>(std::min<std::int64_t>(steps, learn::no_step_limit));
    timing.made_step_limit = timing.endless_step_limit;
  }
  return timing;
}

learn::CourseSet read_courses(sim::Mode mode, nb::handle courses) {
  if (courses.is_none()) return learn::CourseSet(mode);
  const auto count = static_cast<std::int64_t>(nb::len(courses));
  if (count == 0) refuse("courses", "at least one course", courses, true);
  if (PyRange_Check(courses.ptr())) {
    const sim::Seed first = read_course("courses[0]", mode, courses[nb::int_(0)]).seed;
    const sim::Seed last = read_course("courses[-1]", mode, courses[nb::int_(-1)]).seed;
    return {mode, first, count == 1 ? 1 : (last - first) / (count - 1), count};
  }

  std::vector<sim::Course> list;
  for (const nb::handle each : courses)
    list.push_back(read_course("courses[" + std::to_string(list.size()) + "]", mode, each));
  return learn::CourseSet(std::move(list));
}

}  // namespace

void CourseNames::add(const sim::Course& course) {
  if (!course.made) return;
  has_codes = true;
  if (auto& code = codes_[course.made.get()]; !code.is_valid())
    code = nb::cast(replay::encode_course(course));
}

nb::object CourseNames::of(const sim::Course& course) const {
  static const nb::handle seed_among_codes =
      nb::object(nb::module_::import_("wingbeat._courses").attr("SeedAmongCodes")).release();
  if (course.made) return codes_.at(course.made.get());
  return has_codes ? seed_among_codes(course.seed) : nb::object(nb::int_(course.seed));
}

Options::Options(nb::tuple tuple)
    : given(std::move(tuple)),
      mode(static_cast<sim::Mode>(read_choice("mode", given.attr("mode"), learn::ruleset().modes))),
      task{.timing = read_timing(given.attr("frame_skip"), given.attr("max_episode_steps")),
           .observation_type = &learn::observation_types[read_choice("observation", given.attr("observation"),
                                                                     learn::observation_types)],
           .frame_stack = static_cast<int>(
               read_number("frame_stack", given.attr("frame_stack"), 1, learn::max_frame_stack))},
      courses(read_courses(mode, given.attr("courses"))) {
  for (const sim::Course& course : courses.listed()) names.add(course);
}

}  // namespace wingbeat::python
