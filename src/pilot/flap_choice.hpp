#pragma once

#include <cstdint>
#include <vector>

#include "pilot/safe_flaps.hpp"

namespace wingbeat::pilot {

/// The most comfortable flap after `flap`. It lies deep among the safe ones, also if it comes a little sooner
/// or later, and is safe itself if any is. The corridor must be passable.
Flap comfortable_flap(const SafeFlaps& safe, Flap flap);

/// The flaps of a bird that always takes the `comfortable_flap`, from `first` to the end of the corridor.
std::vector<Flap> comfortable_flight(const SafeFlaps& safe, Flap first);
/// The ticks of that flight's flaps, from the start.
std::vector<std::int32_t> comfortable_flaps(const SafeFlaps& safe);

}  // namespace wingbeat::pilot
