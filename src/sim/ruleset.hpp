#pragma once

#include <cstdint>
#include <span>

#include "sim/rules.hpp"

namespace wingbeat::sim {

struct Masks;

/// All that decides a run's result under one rules version. A released ruleset only ever gains modes.
struct Ruleset {
  int version;
  std::span<const Rules> modes;  ///< A mode has the same place and name in every ruleset that has it.
  const Masks& (*masks)();
};

/// Every version that there has been, oldest first.
std::span<const Ruleset> rulesets();

/// The ruleset by which new rounds are played.
inline const Ruleset& newest_ruleset() { return rulesets().back(); }

/// The ruleset with this version, or null if there is none.
inline const Ruleset* find_ruleset(std::int64_t version) {
  for (const Ruleset& ruleset : rulesets()) {
    if (ruleset.version == version) return &ruleset;
  }
  return nullptr;
}

}  // namespace wingbeat::sim
