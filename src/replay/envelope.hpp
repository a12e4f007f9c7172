#pragma once

#include <string>
#include <string_view>

// What every version of the format shares: prefix, length, body, checksum. So any version can find any code
// in a text, and tell a newer code from a damaged one.
namespace wingbeat::replay {

/// Begins a replay code. Its `u` is no digit, so the prefix never occurs inside a code.
inline constexpr std::string_view code_prefix = "wbrun";
/// A code ends with so many digits of checksum.
inline constexpr int checksum_digits = 7;

/// Makes a code of a body of digits, by adding the prefix, the length and the checksum.
std::string add_envelope(std::string_view body, std::string_view prefix = code_prefix);

struct OpenedCode {
  std::string_view code;  ///< From the prefix to the checksum.
  std::string_view body;
};

/// Reads the code that `text` begins with. Both parts are empty unless its length and checksum fit.
/// `text` must be `prefix` and then only digits.
OpenedCode open_envelope(std::string_view text, std::string_view prefix);

}  // namespace wingbeat::replay
