#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

#include "base/strings.hpp"

// The values of a program's options. It is all inline because the browser's module has no exceptions.
namespace wingbeat {

struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The user's text, fit for a message: in quotes, on one line, and shortened if it is long.
inline std::string quote(std::string_view text) {
  constexpr std::size_t longest = 100;
  std::size_t length = std::min(text.size(), longest);
  const auto continues_a_character = [](char byte) { return (byte & 0xC0) == 0x80; };
  while (length > 0 && length < text.size() && continues_a_character(text[length])) --length;

  std::string shown(text.substr(0, length));
  std::ranges::replace_if(shown, [](unsigned char byte) { return byte < ' '; }, ' ');
  return "'" + shown + (length < text.size() ? "...'" : "'");
}

/// Throws a UsageError that names the option, its text and what is allowed.
[[noreturn]] inline void refuse(std::string_view option, std::string_view text, const std::string& allowed) {
  throw UsageError(std::string(option) + ": " + quote(text) + " is not " + allowed);
}

/// Returns the value that was parsed from `text`, or throws a UsageError if there is none.
template <class Value>
Value required(std::optional<Value> value, std::string_view option, std::string_view text,
               const std::string& allowed) {
  if (!value) refuse(option, text, allowed);
  return *value;
}

inline std::string whole_numbers(std::int64_t low, std::int64_t high) {
  return "a whole number from " + std::to_string(low) + " to " + std::to_string(high);
}

template <class Number>
Number read_number(std::string_view option, std::string_view text, std::type_identity_t<Number> low,
                   Number high) {
  return static_cast<Number>(
      required(parse_integer(text, low, high), option, text, whole_numbers(low, high)));
}

}  // namespace wingbeat
