#pragma once

#include "values.hpp"

namespace wingbeat::python {

/// Adds the class `Envs`, which flies the episodes of a single environment or a batch.
void define_environments(nb::module_& module);

}  // namespace wingbeat::python
