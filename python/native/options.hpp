#pragma once

#include <unordered_map>

#include "learn/course_set.hpp"
#include "learn/environment.hpp"
#include "values.hpp"

namespace wingbeat::python {

/// What `info["course"]` says of each course: an endless one's seed, or a made one's code.
class CourseNames {
 public:
  /// Encodes a made course once, as every step needs its code. `of` knows only those that were added.
  void add(const sim::Course& course);
  nb::object of(const sim::Course& course) const;

  /// Whether some names are codes. A batch then gives them all as objects, and otherwise as numbers.
  bool has_codes = false;

 private:
  std::unordered_map<const sim::MadeCourse*, nb::object> codes_;
};

/// An environment's options, read from the tuple that `_base.Options` describes.
struct Options {
  explicit Options(nb::tuple tuple);

  nb::tuple given;  ///< For pickling.
  sim::Mode mode;
  learn::Task task;
  learn::CourseSet courses;
  CourseNames names;
};

}  // namespace wingbeat::python
