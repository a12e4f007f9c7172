#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "replay/code.hpp"

namespace wingbeat::replay {

struct Found {
  Fault fault = Fault::none;
  std::string body;  ///< Of the one whole code, if there is no fault.
};

/// Looks for a code in a message, a link or a file, in time linear in its length.
Found search(std::string_view text);

/// The bytes of a text that one code takes up, with any line breaks and escapes within it.
struct Extent {
  std::size_t begin;
  std::size_t end;  ///< For a damaged code, as far as it can have reached.
  bool whole;
};

/// Every code in a text, in order.
std::vector<Extent> locate_codes(std::string_view text);

}  // namespace wingbeat::replay
