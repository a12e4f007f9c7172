#pragma once

#include <cstdint>

#include "replay/run.hpp"

namespace wingbeat::contest {

/// The order of `replay::ranks_above` as a number that an index can hold. The greater ranks first.
std::int64_t merit_number(const replay::Run& run);
/// The same for a contest that ended under version 1.2, which did not count flaps.
std::int64_t merit_in_version_2(const replay::Run& run);

}  // namespace wingbeat::contest
