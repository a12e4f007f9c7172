#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace wingbeat::app {

/// Like `std::to_string`, which would bring printf into the wasm file.
std::string decimal(std::int64_t number);

/// Returns the text before the first of `separators` and leaves in `text` what follows it.
std::string_view take_until(std::string_view& text, std::string_view separators);

}  // namespace wingbeat::app
