#pragma once

#include <variant>

#include "cli/commands.hpp"

namespace wingbeat::cli {

/// What `--help` and `--version` ask for.
struct Print {
  std::string text;
};

using Command = std::variant<Print, Play, ListCourse, Simulate, Autoplay, Prove, Journey, Verify, Render>;

/// Parses the command line. Throws `UsageError` if it is wrong.
Command read_arguments(int count, const char* const* arguments);

}  // namespace wingbeat::cli
