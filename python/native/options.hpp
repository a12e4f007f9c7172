#pragma once

#include <cstddef>
#include <functional>
#include <unordered_map>
#include <utility>

#include "learn/course_set.hpp"
#include "learn/environment.hpp"
#include "values.hpp"

namespace wingbeat::python {

/// What `info["course"]` says of each course: an endless one's seed, or a made one's code.
class CourseNames {
 public:
  /// Makes the name ahead, as every step needs it. A made course is known by its address.
  void add(const sim::Course& course);
  nb::object of(const sim::Course& course) const;

  /// Whether some names are codes. A batch then gives them all as objects, and otherwise as numbers.
  bool has_codes = false;

 private:
  using Key = std::pair<const sim::MadeCourse*, sim::Seed>;
  struct Hash {
    std::size_t operator()(const Key& key) const {
      return std::hash<const void*>()(key.first) ^ std::hash<sim::Seed>()(key.second);
    }
  };

  std::unordered_map<Key, nb::object, Hash> names_;
};

/// An environment's options, read from the tuple that `_common.Options` describes.
struct Options {
  explicit Options(nb::tuple tuple);

  nb::tuple given;  ///< For pickling.
  sim::Mode mode;
  learn::Task task;
  learn::CourseSet courses;
  CourseNames names;
};

}  // namespace wingbeat::python
