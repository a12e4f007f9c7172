#include "sim/parse.hpp"

#include "base/strings.hpp"

namespace wingbeat::sim {

std::optional<Seed> parse_seed(std::string_view text) { return parse_integer(text, -max_seed, max_seed); }

std::optional<Mode> parse_mode(std::string_view text) {
  for (Mode mode = 0; const Rules& rules : modes) {
    if (equals_ignoring_case(text, rules.name)) return mode;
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
