#pragma once

#include <string>
#include <string_view>

#include "replay/code.hpp"

namespace wingbeat::replay {

struct Found {
  Fault fault = Fault::none;
  std::string body;  ///< Of the one whole code, if there is no fault.
};

/// Looks for a code in a message, a link or a file, in time linear in its length.
Found search(std::string_view text);

}  // namespace wingbeat::replay
