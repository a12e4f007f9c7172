#include "sim/parse.hpp"

#include <algorithm>

namespace wingbeat::sim {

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
  text = trim(text);
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  std::int64_t value = 0;
  for (const char digit : text) {
    if (digit < '0' || digit > '9' || value > max_seed) return std::nullopt;
    value = value * 10 + (digit - '0');
  }
  if (negative) value = -value;
  if (text.empty() || value < low || value > high) return std::nullopt;
  return value;
}

std::optional<Seed> parse_seed(std::string_view text) { return parse_integer(text, -max_seed, max_seed); }

std::optional<Mode> parse_mode(std::string_view text) {
  for (Mode mode = 0; const Rules& rules : modes) {
    if (same_word(text, rules.name)) return mode;
    ++mode;
  }
  return std::nullopt;
}

std::string mode_names() {
  std::string names;
  for (const Rules& rules : modes) names.append(names.empty() ? "" : ", ").append(rules.name);
  return names;
}

}  // namespace wingbeat::sim
