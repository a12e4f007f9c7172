#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// What every version of the format shares: prefix, length, body, checksum. So any version can find any code
// in a text, and tell a newer code from a damaged one.
namespace wingbeat::replay {

/// Its `u` is no digit, so it never occurs inside a code.
inline constexpr std::string_view code_prefix = "wbrun";

/// The code around a body of digits.
std::string seal(std::string_view body);

/// The body of the code that `text` begins with, or nothing unless that code is whole.
/// `text` is the prefix and then digits.
std::string_view unseal(std::string_view text);

/// How long the code that `text` begins with says it is, from its prefix to its checksum.
std::uint64_t declared_length(std::string_view text);

}  // namespace wingbeat::replay
