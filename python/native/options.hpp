#pragma once

#include "learn/environment.hpp"
#include "values.hpp"

namespace wingbeat::python {

/// An environment's options, read from the tuple that `_common.Options` describes.
class Options {
 public:
  explicit Options(nb::tuple given);

  /// The tuple, for pickling.
  const nb::tuple& given() const { return given_; }
  const learn::Task& task() const { return task_; }
  /// What `info["course"]` says for each course of a set that has made ones. Otherwise it says the seed, and
  /// this is empty.
  const nb::list& course_names() const { return course_names_; }

 private:
  learn::CourseSet read_courses(sim::Mode mode, nb::handle courses);

  nb::tuple given_;
  nb::list course_names_;
  learn::Task task_;
};

/// Whether a course may be flown. It remembers the made ones that passed their proof, as many environments
/// share them.
bool passes_proof(const sim::Course& course);

}  // namespace wingbeat::python
