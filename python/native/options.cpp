#include "options.hpp"

#include <algorithm>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include "base/strings.hpp"
#include "pilot/course_proof.hpp"
#include "replay/course_code.hpp"
#include "sim/journey.hpp"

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

std::int32_t read_step_limit(nb::handle limit) {
  // Both of these mean no limit to Gymnasium.
  if (limit.is_none() || limit.equal(nb::int_(-1))) return learn::no_step_limit;
  const std::int64_t steps =
      read_number("max_episode_steps", limit, 1, std::numeric_limits<std::int64_t>::max());
  return static_cast<std::int32_t>(std::min<std::int64_t>(steps, learn::no_step_limit));
}

sim::Seed read_seed(const std::string& name, nb::handle seed) {
  return read_number(name.c_str(), seed, -sim::max_seed, sim::max_seed);
}

sim::Course read_course(const std::string& name, sim::Mode mode, nb::handle value) {
  if (as_int(value).is_valid()) return {mode, read_seed(name, value), &learn::ruleset()};
  std::string_view text;
  const bool is_text = nb::try_cast(value, text);
  const auto [fault, course] = replay::decode_course(text);
  const auto fail = [&](const char* why) { throw nb::value_error((name + why).c_str()); };
  if (fault == replay::Fault::not_a_replay)
    refuse(name, "a seed, or a course code that starts with 'wbcourse'", value, is_text);
  if (fault == replay::Fault::ambiguous) fail(" holds different course codes; give them as a list");
  if (fault == replay::Fault::newer_version)
    fail(" was made by a newer version of Wingbeat; update to fly it");
  if (fault != replay::Fault::none) fail(" is damaged or cut short; copy the whole code again");
  if (course.ruleset != &learn::ruleset()) fail(" has other rules than Wingbeat-v0");
  if (!passes_proof(course)) fail(" cannot be finished; `wingbeat prove` says why");
  return course;
}

}  // namespace

bool passes_proof(const sim::Course& course) {
  if (!course.made || sim::find_in_journey(course)) return true;
  constexpr std::size_t most_remembered = 10'000;
  static std::unordered_set<std::string> passed;  // The GIL guards it.
  std::string code = replay::encode_course(course);
  if (passed.contains(code)) return true;
  if (!pilot::is_passable(course)) return false;
  if (passed.size() == most_remembered) passed.clear();
  passed.insert(std::move(code));
  return true;
}

Options::Options(nb::tuple given)
    : given_(std::move(given)),
      task_{.courses = read_courses(
                static_cast<sim::Mode>(read_choice("mode", given_.attr("mode"), learn::ruleset().modes)),
                given_.attr("courses")),
            .timing = {.frame_skip = static_cast<int>(
                           read_number("frame_skip", given_.attr("frame_skip"), 1, learn::max_frame_skip)),
                       .step_limit = read_step_limit(given_.attr("max_episode_steps"))},
            .observation_type = &learn::observation_types[read_choice(
                "observation", given_.attr("observation"), learn::observation_types)],
            .frame_stack = static_cast<int>(
                read_number("frame_stack", given_.attr("frame_stack"), 1, learn::max_frame_stack))} {}

learn::CourseSet Options::read_courses(sim::Mode mode, nb::handle courses) {
  if (courses.is_none()) return learn::CourseSet(mode);
  const auto count = static_cast<std::int64_t>(nb::len(courses));
  if (count == 0) refuse("courses", "at least one course", courses, true);
  if (PyRange_Check(courses.ptr())) {
    const sim::Seed first = read_seed("courses[0]", courses[nb::int_(0)]);
    const sim::Seed last = read_seed("courses[-1]", courses[nb::int_(-1)]);
    return {mode, first, count == 1 ? 1 : (last - first) / (count - 1), count};
  }

  std::vector<sim::Course> list;
  for (const nb::handle each : courses)
    list.push_back(read_course("courses[" + std::to_string(list.size()) + "]", mode, each));
  if (std::ranges::any_of(list, [](const sim::Course& each) { return each.made != nullptr; })) {
    const nb::object seed_among_codes = nb::module_::import_("wingbeat._common").attr("SeedAmongCodes");
    for (const sim::Course& each : list)
      course_names_.append(each.made ? nb::cast(replay::encode_course(each)) : seed_among_codes(each.seed));
  }
  return learn::CourseSet(std::move(list));
}

}  // namespace wingbeat::python
