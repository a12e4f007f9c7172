#pragma once

#include <cstddef>

namespace wingbeat::bench {

/// How often this program has called `operator new`.
std::size_t allocations();

}  // namespace wingbeat::bench
