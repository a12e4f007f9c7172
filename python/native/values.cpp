#include "values.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <nanobind/stl/string_view.h>

#include "base/strings.hpp"

namespace wingbeat::python {
namespace {

/// A TypeError if no value of that type would do, and otherwise a ValueError.
[[noreturn]] void refuse(const std::string& name, const std::string& allowed, nb::handle value,
                         bool right_type) {
  PyErr_Format(right_type ? PyExc_ValueError : PyExc_TypeError, "%s must be %s, not %.100R", name.c_str(),
               allowed.c_str(), value.ptr());
  throw nb::python_error();
}

/// Null unless it is an int or stands for one, as NumPy's and PyTorch's do.
nb::object as_int(nb::handle value) {
  nb::object number = nb::steal(PyNumber_Index(value.ptr()));
  if (!number.is_valid()) PyErr_Clear();
  return number;
}

bool read_between(nb::handle value, std::int64_t low, std::int64_t high, std::int64_t& number) {
  const nb::object whole = as_int(value);
  return whole.is_valid() && nb::try_cast(whole, number) && number >= low && number <= high;
}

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

}  // namespace

Options::Options(nb::tuple tuple)
    : given(std::move(tuple)),
      task{.mode = static_cast<sim::Mode>(read_choice("mode", given[0], learn::ruleset().modes)),
           .frame_skip = static_cast<int>(read_number("frame_skip", given[2], 1, learn::max_frame_skip)),
           .step_limit = read_step_limit(given[3])},
      observation_type(
          &learn::observation_types[read_choice("observation", given[1], learn::observation_types)]) {}

std::int64_t read_number(const char* name, nb::handle value, std::int64_t low, std::int64_t high) {
  if (std::int64_t number = 0; read_between(value, low, high, number)) return number;
  refuse(name, "a whole number from " + std::to_string(low) + " to " + std::to_string(high), value,
         as_int(value).is_valid());
}

sim::Seed read_seed(nb::handle seed) { return read_number("seed", seed, -sim::max_seed, sim::max_seed); }

bool read_action(nb::handle action) {
  // A comparison of observations gives NumPy's own booleans, which are not ints. There are only these two.
  static const nb::handle yes = nb::object(nb::module_::import_("numpy").attr("True_")).release();
  static const nb::handle no = nb::object(nb::module_::import_("numpy").attr("False_")).release();
  if (action.is(yes) || action.is(no)) return action.is(yes);
  if (std::int64_t number = 0; read_between(action, 0, 1, number)) return number == 1;
  refuse_action("action", action);
}

void refuse_action(const std::string& name, nb::handle action) {
  refuse(name, "the integer 0 (glide) or 1 (flap)", action, as_int(action).is_valid());
}

void raise_reset_needed(const char* message) {
  PyErr_SetString(nb::object(nb::module_::import_("gymnasium.error").attr("ResetNeeded")).ptr(), message);
  throw nb::python_error();
}

nb::tuple save(const learn::Episode& episode) {
  std::vector<std::uint8_t> actions(episode.steps());
  for (std::int32_t step = 0; step < episode.steps(); ++step) actions[step] = episode.flapped(step) ? 1 : 0;
  return nb::make_tuple(episode.seed(), nb::bytes(actions.data(), actions.size()));
}

learn::Episode restore(learn::Task task, nb::handle saved) {
  learn::Episode episode(task, read_seed(saved[0]));
  const auto actions = nb::cast<nb::bytes>(saved[1]);
  for (const char action : std::span(actions.c_str(), actions.size())) {
    if (episode.over()) throw nb::value_error("the pickled episode is damaged: it goes on after its end");
    episode.step(action != 0);
  }
  return episode;
}

Buffer::Buffer(nb::handle array, std::size_t bytes, int flags) {
  if (PyObject_GetBuffer(array.ptr(), &buffer_, flags) != 0) throw nb::python_error();
  if (std::cmp_equal(buffer_.len, bytes)) return;
  PyBuffer_Release(&buffer_);
  throw nb::value_error("the array has the wrong size");
}

}  // namespace wingbeat::python
