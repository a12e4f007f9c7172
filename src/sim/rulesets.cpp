// Nothing else may go in this file: tests/versions links its own in place of it, with one more row.
#include <array>

#include "sim/masks.hpp"
#include "sim/ruleset.hpp"

namespace wingbeat::sim {

std::span<const Ruleset> rulesets() {
  static constexpr std::array table{Ruleset{.version = 1, .modes = modes, .masks = masks}};
  return table;
}

}  // namespace wingbeat::sim
