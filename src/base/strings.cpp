#include "base/strings.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace wingbeat {

std::string_view trim(std::string_view text) {
  const auto is_space = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

bool same_word(std::string_view text, std::string_view lower_case_word) {
  return std::ranges::equal(trim(text), lower_case_word, [](char typed, char wanted) {
    return (typed >= 'A' && typed <= 'Z' ? typed - 'A' + 'a' : typed) == wanted;
  });
}

std::optional<std::int64_t> parse_integer(std::string_view text, std::int64_t low, std::int64_t high) {
  constexpr std::int64_t too_large = std::numeric_limits<std::int64_t>::max() / 10;
  text = trim(text);
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  std::int64_t value = 0;
  for (const char digit : text) {
    if (digit < '0' || digit > '9' || value >= too_large) return std::nullopt;
    value = value * 10 + (digit - '0');
  }
  if (negative) value = -value;
  if (text.empty() || value < low || value > high) return std::nullopt;
  return value;
}

std::string decimal(std::int64_t number) {
  std::array<char, 20> digits{};
  std::size_t first = digits.size();
  for (std::int64_t rest = number; rest != 0 || first == digits.size(); rest /= 10)
    digits[--first] = static_cast<char>('0' + (number < 0 ? -(rest % 10) : rest % 10));
  if (number < 0) digits[--first] = '-';
  return {&digits[first], digits.size() - first};
}

std::string percent(int number) { return decimal(number) + "%"; }

std::string_view take_until(std::string_view& text, std::string_view separators) {
  const std::size_t length = std::min(text.find_first_of(separators), text.size());
  const std::string_view taken = text.substr(0, length);
  text.remove_prefix(std::min(length + 1, text.size()));
  return taken;
}

}  // namespace wingbeat
