#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include <nanobind/nanobind.h>

#include "sim/rules.hpp"

// Python's values as the game's. A wrong one raises an error that names it and says what is allowed.
namespace wingbeat::python {

namespace nb = nanobind;

/// Raises "`name` must be `allowed`, not `value`": a ValueError if `right_type`, and otherwise a TypeError.
[[noreturn]] void refuse(const std::string& name, const std::string& allowed, nb::handle value,
                         bool right_type);
/// The value as an int. Null unless it is an int or stands for one, as NumPy's and PyTorch's do.
nb::object as_int(nb::handle value);
std::int64_t read_number(const char* name, nb::handle value, std::int64_t low, std::int64_t high);

/// The seed of a `reset`, which may have any size.
struct ResetSeed {
  explicit ResetSeed(nb::handle seed);

  std::optional<sim::Seed> course;  ///< None if it is too large to be a course's.
  nb::object for_generator;         ///< NumPy takes none below zero.
};

bool read_action(nb::handle action);
[[noreturn]] void refuse_action(const std::string& name, nb::handle action);
/// Raises Gymnasium's `ResetNeeded`.
[[noreturn]] void raise_reset_needed(const char* message);

/// The memory of a contiguous NumPy array. This takes a fifth of the time of `nb::ndarray`.
class Buffer {
 public:
  Buffer(nb::handle array, std::size_t bytes, int flags);
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() { PyBuffer_Release(&buffer_); }

 protected:
  void* start() const { return buffer_.buf; }

 private:
  Py_buffer buffer_{};
};

template <class Item>
class Array : Buffer {
 public:
  Array(nb::handle array, std::size_t count)
      : Buffer(array, count * sizeof(Item), std::is_const_v<Item> ? PyBUF_SIMPLE : PyBUF_WRITABLE),
        count_(count) {}

  Item* data() const { return static_cast<Item*>(start()); }
  std::span<Item> items() const { return {data(), count_}; }

 private:
  std::size_t count_;
};

}  // namespace wingbeat::python
