#pragma once

#include <functional>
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
  /// The name, with the entry's line unless the text holds nothing else.
  std::string name(const replay::FoundCode& entry) const;
  /// Why there are no entries. Empty if there are some.
  const std::string& error() const { return error_; }

  /// Calls `visit` with the run of each entry. Throws, with the reason, if there is none or one is not valid.
  void for_each_run(const std::function<void(const replay::Run&, const std::string& name)>& visit) const;
  /// The run of the only entry. Throws, with the reason, unless there is just one and it is valid.
  replay::Run only_run() const;
  /// Says on standard error which lines hold no code, so that nothing is passed over in silence.
  void report_lines_without_code() const;

 private:
  std::string name_;
  std::string error_;
  replay::SearchResult found_;
};

}  // namespace wingbeat::cli
