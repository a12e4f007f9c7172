#include "courses.hpp"

#include <cstddef>
#include <string_view>
#include <unordered_set>
#include <variant>

#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include "course_file/course_file.hpp"
#include "course_file/report.hpp"
#include "learn/course_set.hpp"
#include "replay/course_code.hpp"
#include "sim/journey.hpp"

namespace wingbeat::python {
namespace {

using course_file::JsonValue;

/// The codes of the courses that passed their proof. A curriculum may have far more than `CourseCheck`
/// remembers. The GIL guards it.
std::unordered_set<std::string> passed;

void note_passed(const sim::Course& course) {
  constexpr std::size_t most_remembered = 10'000;
  if (passed.size() == most_remembered) passed.clear();
  passed.insert(replay::encode_course(course));
}

std::string as_utf8(nb::handle text) {
  const auto bytes = nb::cast<nb::bytes>(text.attr("encode")("utf-8", "replace"));
  return {bytes.c_str(), bytes.size()};
}

/// A message may quote bytes of the user's that are no UTF-8.
nb::object as_python(const std::string& text) {
  return nb::bytes(text.data(), text.size()).attr("decode")("utf-8", "replace");
}
nb::object as_python(int number) { return nb::int_(number); }
nb::object as_python(bool truth) { return nb::bool_(truth); }

/// Takes what `_courses.parse_json` gives, in which an object is a tuple of pairs.
JsonValue as_json(nb::handle value, int depth) {  // NOLINT(misc-no-recursion): `depth` bounds it.
  using enum JsonValue::Kind;
  if (value.is_none()) return {};
  if (nb::isinstance<nb::bool_>(value))
    return {.kind = boolean, .text = nb::cast<bool>(value) ? "true" : "false"};
  if (nb::isinstance<nb::str>(value)) return {.kind = string, .text = as_utf8(value)};
  const bool is_object = nb::isinstance<nb::tuple>(value);
  if (!is_object && !nb::isinstance<nb::list>(value))
    return {.kind = number, .text = nb::repr(value).c_str(), .number = nb::cast<double>(value)};

  JsonValue json{.kind = is_object ? object : list};
  if (depth == JsonValue::deepest) return json;
  for (const nb::handle item : value) {
    json.items.push_back(as_json(is_object ? nb::object(item[1]) : nb::borrow(item), depth + 1));
    if (is_object) json.items.back().key = as_utf8(item[0]);
  }
  return json;
}

/// Python's own parser spares those who install with pip a C++ library.
JsonValue parse_json(std::string_view text) {
  try {
    const nb::object parse = nb::module_::import_("wingbeat._courses").attr("parse_json");
    return as_json(parse(nb::bytes(text.data(), text.size())), 0);
  } catch (const nb::python_error& error) {
    if (!error.matches(PyExc_ValueError) && !error.matches(PyExc_RecursionError)) throw;
    throw course_file::syntax_error(nb::str(error.value()).c_str());
  }
}

course_file::Report report_on(std::string_view text) {
  try {
    const course_file::GivenCourse given = course_file::read_text(text, parse_json);
    const pilot::CourseProof proof = [&] {
      const nb::gil_scoped_release unlocked;
      return course_file::prove(given);
    }();
    note_passed(given.course);
    return course_file::report_of(proof);
  } catch (const course_file::CourseError& error) {
    return course_file::report_of(error);
  }
}

}  // namespace

sim::Course read_course(const std::string& name, sim::Mode mode, nb::handle value) {
  if (as_int(value).is_valid())
    return {mode, read_number(name.c_str(), value, -sim::max_seed, sim::max_seed), &learn::ruleset()};
  if (!nb::isinstance<nb::str>(value))
    refuse(name, "a seed, or a course code, dict or JSON text", value, false);
  std::string problem = ": ";
  try {
    const course_file::GivenCourse given = course_file::read_text(as_utf8(value), parse_json);
    if (given.course.ruleset != &learn::ruleset())
      throw course_file::CourseError("It has other rules than Wingbeat-v0.");
    problem = " cannot be finished. ";
    return passes_proof(given.course) ? given.course : course_file::proved(given);
  } catch (const course_file::CourseError& error) {
    PyErr_SetObject(PyExc_ValueError, as_python(name + problem + error.what()).ptr());
    throw nb::python_error();
  }
}

bool passes_proof(const sim::Course& course) {
  if (!course.made || sim::find_in_journey(course) || passed.contains(replay::encode_course(course)))
    return true;
  if (!pilot::is_passable(course)) return false;
  note_passed(course);
  return true;
}

nb::dict prove(const nb::bytes& text) {
  nb::dict fields;
  for (const auto& [key, value] : report_on({text.c_str(), text.size()}))
    fields[nb::cast(key)] = std::visit([](const auto& each) { return as_python(each); }, value);
  return fields;
}

}  // namespace wingbeat::python
