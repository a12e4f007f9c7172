#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "pilot/proof/model.hpp"

// Proves that every course of a mode can be flown for ever. docs/fairness.md gives the argument.
namespace wingbeat::pilot {

/// Closer obstacles would put more than two within the bird's reach on one leg.
inline constexpr int min_provable_spacing = assets::obstacle_width + assets::bird_size;

struct Failure {
  enum class Kind : std::uint8_t {
    step_impossible,    ///< No bird can take this step and go on.
    steps_in_conflict,  ///< Some can, but none of them is also ready for all the steps above it.
    start_unsafe,       ///< The bird cannot get from the start safely through a first gap at this height.
  };

  Kind kind;
  std::size_t leg;
  Gap gap;
};

struct Proof {
  std::optional<Failure> failure;
  /// For each leg and each phase of the gap behind, the birds that can fly the leg into the next one's set,
  /// whatever the step and the phase ahead.
  std::vector<std::vector<BirdSet>> safe;
  int laps = 0;  ///< Times round the route's loop until the sets stopped shrinking.
};

Proof prove(const Model& model);

}  // namespace wingbeat::pilot
