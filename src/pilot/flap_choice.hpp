#pragma once

#include <cstdint>
#include <vector>

#include "pilot/safe_flaps.hpp"

namespace wingbeat::pilot {

/// For a bird that flaps in `tick` at `height`: after how many ticks it is most comfortable to flap again.
/// That flap lies deep among the safe ones, also if it comes a little sooner or later, and is safe itself if
/// any is. The corridor must be passable.
int comfortable_wait(const SafeFlaps& safe, std::int32_t tick, int height);

/// The ticks of the flaps of a bird that always waits for `comfortable_wait`, from the start to the end of
/// the corridor.
std::vector<std::int32_t> comfortable_flaps(const SafeFlaps& safe);

}  // namespace wingbeat::pilot
