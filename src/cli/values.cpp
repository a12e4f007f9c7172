#include "cli/values.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "cli/commands.hpp"
#include "sim/parse.hpp"

namespace wingbeat::cli {
namespace {

std::string whole_numbers(std::int64_t low, std::int64_t high) {
  return "a whole number from " + std::to_string(low) + " to " + std::to_string(high);
}

}  // namespace

std::string quote(std::string_view text) {
  constexpr std::size_t longest = 100;
  std::size_t length = std::min(text.size(), longest);
  const auto continues_a_character = [](char byte) { return (byte & 0xC0) == 0x80; };
  while (length > 0 && length < text.size() && continues_a_character(text[length])) --length;

  std::string shown(text.substr(0, length));
  std::ranges::replace_if(shown, [](unsigned char byte) { return byte < ' '; }, ' ');
  return "'" + shown + (length < text.size() ? "...'" : "'");
}

void refuse(std::string_view option, std::string_view value, const std::string& allowed) {
  throw UsageError(std::string(option) + ": " + quote(value) + " is not " + allowed);
}

sim::Mode read_mode(std::string_view text) {
  if (const auto mode = sim::parse_mode(text)) return *mode;
  refuse("--mode", text, "one of " + sim::mode_names());
}

sim::Seed read_seed(std::string_view text) {
  if (const auto seed = sim::parse_seed(text)) return *seed;
  refuse("--seed", text, whole_numbers(-sim::max_seed, sim::max_seed) + ", in decimal digits");
}

std::int32_t read_number(std::string_view option, std::string_view text, std::int32_t low,
                         std::int32_t high) {
  if (const auto number = parse_integer(text, low, high)) return static_cast<std::int32_t>(*number);
  refuse(option, text, whole_numbers(low, high));
}

std::vector<std::int32_t> read_flaps(std::span<const std::string> arguments) {
  constexpr std::string_view separators = ",; \t\r\n[]";
  std::vector<std::int32_t> flaps;
  for (std::string_view rest : arguments) {
    while (!rest.empty()) {
      const std::string_view word = take_until(rest, separators);
      if (word.empty()) continue;

      const std::int32_t tick = read_number("--flaps", word, 0, sim::last_flap_tick);
      if (flaps.empty() && tick != 0)
        refuse("--flaps", word, "0: a round starts with its first flap, at tick 0");
      if (!flaps.empty() && tick <= flaps.back()) {
        refuse("--flaps", word, "later than " + std::to_string(flaps.back()) + ": the ticks must rise");
      }
      flaps.push_back(tick);
    }
  }
  if (flaps.empty())
    refuse("--flaps", arguments.empty() ? "" : arguments.front(), "a list of ticks such as 0,40,80");
  return flaps;
}

Size read_size(std::string_view text, int longest_side) {
  for (const std::string_view times : {"x", "X", "×"}) {
    const std::size_t at = text.find(times);
    if (at == std::string_view::npos) continue;
    const auto width = parse_integer(text.substr(0, at), 1, longest_side);
    const auto height = parse_integer(text.substr(at + times.size()), 1, longest_side);
    if (width && height) return {static_cast<int>(*width), static_cast<int>(*height)};
  }
  refuse("--size", text, "a size such as 1920x1080, with each side " + whole_numbers(1, longest_side));
}

}  // namespace wingbeat::cli
