#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "replay/fault.hpp"
#include "replay/run.hpp"
#include "replay/search.hpp"

namespace wingbeat::replay {

/// The newest replay format. A run is written in the oldest that can hold its course.
inline constexpr int format_version = 3;

/// What reading a replay gave: its run, or why it is of no use.
struct Verdict {
  Fault fault = Fault::none;
  Run run;

  /// Whether `run` means anything. With `false_result`, it holds the true result.
  bool has_run() const { return fault == Fault::none || fault == Fault::false_result; }
};

/// The run's code, of lower-case letters and digits. The run's flaps must rise from tick 0, as a flight's do.
std::string encode(const Run& run);

/// Finds the one code in a message, link or file, and checks its form and checksum but not its result.
Verdict decode(std::string_view text);

/// Decodes, flies the run again and compares the result with the claim.
Verdict verify(std::string_view text);

/// Finds every replay code in a text of any length. It flies nothing, so a caller pays only for the entries
/// that it passes to `verify`.
SearchResult find_replays(std::string_view text);

/// For one entry of such a list.
Verdict decode(const FoundCode& entry);
Verdict verify(const FoundCode& entry);

/// The fault as one English sentence, for the command line and for JSON.
std::string_view describe(Fault fault);

/// `page` with its fragment replaced by `#KEY=CODE`, and without any `replay` or `course` in its query.
/// A long code gets a hyphen after every 100 characters.
std::string link(std::string_view page, std::string_view code, std::string_view key = "replay");

}  // namespace wingbeat::replay
