#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "course_file/json_value.hpp"
#include "pilot/course_proof.hpp"

namespace wingbeat::course_file {

/// Why a text gives no course, or the course cannot be flown. The message is an English sentence or two.
struct CourseError : std::runtime_error {
  using std::runtime_error::runtime_error;

  struct Culprit {
    sim::Kind kind;
    int number;  ///< Among its kind, from 1 and in the order of the user's text.
  };
  /// The things at fault, of different kinds.
  std::vector<Culprit> culprits;
};

/// For a `JsonParser` to throw.
CourseError syntax_error(std::string_view reason);

/// A made course as a user gave it. It has no flaw, but it is not proved.
struct GivenCourse {
  sim::Course course;
  /// The user's number for each of the course's things, as a JSON file may list them in any order.
  std::vector<int> numbers;
};

/// Reads a course from a code, a link or message that holds one, or JSON. Throws a `CourseError`.
GivenCourse read_text(std::string_view text, JsonParser parser = parse_json);
/// Like `read_text`, for a COURSE argument, which may also be a file's name, or "-" for standard input.
GivenCourse read_argument(const std::string& argument, JsonParser parser = parse_json);

/// Returns the proof of a passable course, or throws a `CourseError` that names the first fault.
pilot::CourseProof prove(const GivenCourse& given);
/// The quick form of `prove`: returns the course if it is passable, and else throws the same error.
sim::Course proved(const GivenCourse& given);

}  // namespace wingbeat::course_file
