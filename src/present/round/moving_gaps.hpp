#pragma once

#include <cstdint>
#include <optional>

#include "present/scene/scene.hpp"

namespace wingbeat::present {

/// A ghost flies among the gaps as they stood in its own time. Near a swinging one, this moves it along with
/// the gap to where that stands at `gap_tick`. Nothing where it would still seem to be in an obstacle.
std::optional<BirdSprite> among_gaps_at(std::int32_t gap_tick, const sim::World& world, BirdSprite sprite);

}  // namespace wingbeat::present
