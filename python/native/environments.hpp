#pragma once

#include "values.hpp"

namespace wingbeat::python {

/// Adds the classes `SingleEnv` and `BatchEnv`, and what describes their arrays.
void define_environments(nb::module_& module);

}  // namespace wingbeat::python
