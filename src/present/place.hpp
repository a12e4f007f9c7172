#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "assets/atlas.hpp"
#include "assets/strip.hpp"
#include "present/theme.hpp"

namespace wingbeat::present {

/// How far the scenery has moved. With reduced motion it stands still.
struct Drift {
  std::int64_t travelled;  ///< Pixels, at the course's pace.
  std::int64_t clock;      ///< Ticks.
  bool still;

  std::int64_t at_pace(int pace) const { return travelled * pace >> 8; }
};

/// All that a mode's scenery has of its own. Heights are measured down from the ground's edge.
struct Place {
  static constexpr int most_layers = 8;

  /// From back to front. Those that start above the ground's edge are the backdrop.
  std::span<const assets::Layer> layers;
  std::optional<int> sea_level;  ///< From there, open sea lies behind the layers.
  int waterline;                 ///< From there, the ground ends in water.
  /// Paints what moves in front of the backdrop.
  void (*paint_life)(assets::Picture& frame, const Drift& drift, const Theme& theme);
};

/// Where obstacles of this style stand.
const Place& place_of(assets::ObstacleStyle style);

}  // namespace wingbeat::present
