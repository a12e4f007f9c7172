#pragma once

#include <cstdint>

#include "replay/digits.hpp"
#include "replay/fault.hpp"
#include "sim/course.hpp"

// The fields that name a course, in a course code and in a replay code alike.
namespace wingbeat::replay {

/// How a code spells its course. Each is the number of a replay format, and one more than a course format.
enum class Spelling : std::uint8_t {
  seed = 1,
  packed = 2,  ///< Only obstacles and dragonflies.
  tagged = 3,  ///< A name, and things of any kind.
};

/// The oldest spelling that can hold the course, which is the only one that a code may use.
Spelling spelling_of(const sim::Course& course);
/// Writes the rules version, the mode, and then the seed or the things.
void write_course(DigitWriter& out, const sim::Course& course);
/// Reads what `write_course` wrote. A made course with a flaw counts as damaged.
Fault read_course(DigitReader& in, Spelling spelling, sim::Course& course);

}  // namespace wingbeat::replay
