#pragma once

#include "replay/digits.hpp"
#include "replay/fault.hpp"
#include "sim/course.hpp"

// The fields that name a course, in a course code and in a replay code alike.
namespace wingbeat::replay {

/// Writes the rules version, the mode, and then the seed or the list of obstacles and dragonflies.
void write_course(DigitWriter& out, const sim::Course& course);
/// Reads what `write_course` wrote for a course of that kind. A made course with a flaw counts as damaged.
Fault read_course(DigitReader& in, bool made, sim::Course& course);

}  // namespace wingbeat::replay
