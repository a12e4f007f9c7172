#pragma once

#include <cstddef>
#include <span>
#include <string>

#include <nanobind/nanobind.h>

#include "learn/episode.hpp"
#include "learn/observation.hpp"

// Python's values as the game's. A wrong one raises an error that names it and says what is allowed.
namespace wingbeat::python {

namespace nb = nanobind;

/// An environment's options, made from the tuple (mode, observation, frame_skip, max_episode_steps), which it
/// keeps for pickling.
struct Options {
  explicit Options(nb::tuple tuple);

  nb::tuple given;
  learn::Task task;
  const learn::ObservationType* observation_type;
};

std::int64_t read_number(const char* name, nb::handle value, std::int64_t low, std::int64_t high);
sim::Seed read_seed(nb::handle seed);
bool read_action(nb::handle action);
[[noreturn]] void refuse_action(const std::string& name, nb::handle action);
/// Raises Gymnasium's `ResetNeeded`.
[[noreturn]] void raise_reset_needed(const char* message);

/// Saves an episode as (seed, actions), for pickling. Its meaning is fixed by the rules, so it outlasts any
/// release.
nb::tuple save(const learn::Episode& episode);
learn::Episode restore(learn::Task task, nb::handle saved);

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
