#pragma once

#include <string>

#include "sim/course.hpp"
#include "values.hpp"

// Courses from Python, through the reader that the command line uses.
namespace wingbeat::python {

/// Reads a seed, or a text that holds a made course, which must pass its proof. Errors call it `name`.
sim::Course read_course(const std::string& name, sim::Mode mode, nb::handle value);

/// Whether a course may be flown. It remembers the made ones that passed their proof, as many environments
/// share them.
bool passes_proof(const sim::Course& course);

/// What `wingbeat prove --json` prints for a text.
nb::dict prove(const nb::bytes& text);

}  // namespace wingbeat::python
