#include "values.hpp"

#include <utility>

namespace wingbeat::python {
namespace {

bool read_between(nb::handle value, std::int64_t low, std::int64_t high, std::int64_t& number) {
  const nb::object whole = as_int(value);
  return whole.is_valid() && nb::try_cast(whole, number) && number >= low && number <= high;
}

}  // namespace

void refuse(const std::string& name, const std::string& allowed, nb::handle value, bool right_type) {
  PyErr_Format(right_type ? PyExc_ValueError : PyExc_TypeError, "%s must be %s, not %.100R", name.c_str(),
               allowed.c_str(), value.ptr());
  throw nb::python_error();
}

nb::object as_int(nb::handle value) {
  nb::object number = nb::steal(PyNumber_Index(value.ptr()));
  if (!number.is_valid()) PyErr_Clear();
  return number;
}

std::int64_t read_number(const char* name, nb::handle value, std::int64_t low, std::int64_t high) {
  if (std::int64_t number = 0; read_between(value, low, high, number)) return number;
  refuse(name, "a whole number from " + std::to_string(low) + " to " + std::to_string(high), value,
         as_int(value).is_valid());
}

ResetSeed::ResetSeed(nb::handle seed) : for_generator(as_int(seed)) {
  if (sim::Seed number = 0; read_between(seed, -sim::max_seed, sim::max_seed, number)) {
    course = number;
    for_generator = nb::int_(static_cast<std::uint64_t>(number));
  } else if (!for_generator.is_valid() || for_generator < nb::int_(0)) {
    refuse("seed", "a whole number from " + std::to_string(-sim::max_seed) + " up", seed,
           for_generator.is_valid());
  }
}

bool read_action(nb::handle action) {
  // A comparison of observations gives NumPy's own booleans, which are not ints. There are only these two.
  static const nb::handle yes = nb::object(nb::module_::import_("numpy").attr("True_")).release();
  static const nb::handle no = nb::object(nb::module_::import_("numpy").attr("False_")).release();
  static const nb::handle array = nb::object(nb::module_::import_("numpy").attr("ndarray")).release();
  // Indexing with () takes the value out of an array of no dimensions, and leaves any other an array.
  const nb::object value = action.type().is(array) ? nb::object(action[nb::tuple()]) : nb::borrow(action);
  if (value.is(yes) || value.is(no)) return value.is(yes);
  if (std::int64_t number = 0; read_between(value, 0, 1, number)) return number == 1;
  refuse_action("action", action);
}

void refuse_action(const std::string& name, nb::handle action) {
  refuse(name, "the integer 0 (glide) or 1 (flap)", action, as_int(action).is_valid());
}

void raise_reset_needed(const char* message) {
  PyErr_SetString(nb::object(nb::module_::import_("gymnasium.error").attr("ResetNeeded")).ptr(), message);
  throw nb::python_error();
}

Buffer::Buffer(nb::handle array, std::size_t bytes, int flags) {
  if (PyObject_GetBuffer(array.ptr(), &buffer_, flags) != 0) throw nb::python_error();
  if (std::cmp_equal(buffer_.len, bytes)) return;
  PyBuffer_Release(&buffer_);
  throw nb::value_error("the array has the wrong size");
}

}  // namespace wingbeat::python
