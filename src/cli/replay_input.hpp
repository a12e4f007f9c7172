#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "replay/code.hpp"

namespace wingbeat::cli {

/// The replays in a REPLAY argument, which is a file's name, "-" for standard input, or the text itself.
class ReplayInput {
 public:
  /// Reads the text and finds its codes. A failure to read is kept for `error`.
  explicit ReplayInput(const std::string& argument);

  const std::vector<replay::FoundCode>& entries() const { return found_.entries; }
  /// What messages call the input.
  const std::string& name() const { return name_; }
  /// The name, with the entry's line unless it is the only one and on the first.
  std::string name(const replay::FoundCode& entry) const;
  /// Why there are no entries. Empty if there are some.
  const std::string& error() const { return error_; }

  /// Says on standard error which lines hold no code, so that nothing is passed over in silence.
  void report_lines_without_code() const;

 private:
  std::string name_;
  std::string error_;
  replay::SearchResult found_;
};

/// The one valid run of a REPLAY argument. Throws, with the reason, if there is none or more.
replay::Run read_run(const std::string& argument);
/// The runs of REPLAY arguments, each of which may be a list. A run given twice comes once.
/// Throws, with the reason, unless all are valid, of one course and no more than `most`.
std::vector<replay::Run> read_flock(std::span<const std::string> arguments, std::size_t most);

}  // namespace wingbeat::cli
