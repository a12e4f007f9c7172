#pragma once

#include <string>

#include "replay/code.hpp"

namespace wingbeat::cli {

/// The text that a REPLAY argument stands for.
struct Source {
  /// Reads no more than it takes to see that a file is too long.
  explicit Source(const std::string& argument);

  /// Why the text, with this fault, is of no use.
  std::string explain(replay::Fault fault) const;
  /// The one valid run in the text. Throws where there is none.
  replay::Run run() const;

  std::string name;  ///< For messages.
  std::string text;
  std::string read_error;
  bool is_argument = false;  ///< The text is the argument itself, as there is no such file.
};

}  // namespace wingbeat::cli
