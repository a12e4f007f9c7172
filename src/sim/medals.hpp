#pragma once

#include <algorithm>

#include "assets/emblems.hpp"

namespace wingbeat::sim {

/// Each medal unlocks one plumage.
inline constexpr int medal_count = assets::plumage_count - 1;
inline constexpr int points_per_medal = 10;

/// The medal that a score wins: 0 for none, then bronze, silver, gold and platinum.
constexpr int medal_for(int score) { return std::min(score / points_per_medal, medal_count); }

}  // namespace wingbeat::sim
