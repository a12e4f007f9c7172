#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "replay/code.hpp"

namespace wingbeat::cli {

/// A line of a text, or the lines that one code is wrapped over.
struct Entry {
  enum class Kind : std::uint8_t {
    code,      ///< Whole or not.
    headless,  ///< What looks like a code that has lost its start.
    words,
  };

  /// As "line 3" or "lines 3 to 4".
  std::string place() const;
  replay::Verdict verify() const;

  Kind kind;
  int first_line;
  int last_line;
  std::string_view text;
};

/// Accounts for every line but blank ones and what Wingbeat itself prints beside a code.
std::vector<Entry> split_entries(std::string_view text);

/// False for one replay with a message around it, which may show its code more than once.
bool is_list(std::string_view text, const std::vector<Entry>& entries);

}  // namespace wingbeat::cli
