#pragma once

#include "text/texts.hpp"

namespace wingbeat::text {

/// The name of the course at this index of `sim::journey()`, in the language of `texts`.
const char* journey_name(const Texts& texts, int index);

}  // namespace wingbeat::text
