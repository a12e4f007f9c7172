#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "replay/run.hpp"

namespace wingbeat::replay {

inline constexpr int format_version = 1;

/// Longer text is refused unread.
inline constexpr std::size_t max_text_bytes = 1'000'000;

enum class Fault : std::uint8_t {
  none,
  not_a_replay,
  damaged,
  newer_version,
  false_result,
  too_long,
  ambiguous,  ///< The text holds different codes.
};

struct Verdict {
  Fault fault = Fault::none;
  Run run;

  /// Whether `run` means anything. With `false_result`, it holds the true result.
  bool has_run() const { return fault == Fault::none || fault == Fault::false_result; }
};

/// Lower-case letters and digits only. The run's flaps must rise from tick 0, as a flight's do.
std::string encode(const Run& run);

/// Finds the code in text as people pass it on, and checks its form and checksum but not its result.
Verdict decode(std::string_view text);

/// Decodes, flies the run again and compares the result with the claim.
Verdict verify(std::string_view text);

/// One English sentence, for the command line and for JSON.
std::string_view describe(Fault fault);

/// `page` with its fragment replaced by `#replay=CODE`, and without any `replay` in its query.
std::string link(std::string_view page, std::string_view code);

}  // namespace wingbeat::replay
