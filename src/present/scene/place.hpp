#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "assets/atlas.hpp"
#include "assets/strip.hpp"
#include "present/colour/theme.hpp"

namespace wingbeat::present {

/// How far the scenery has moved. With reduced motion it stands still.
struct Scroll {
  std::int64_t travelled;  ///< Pixels that the course has moved.
  std::int64_t clock;      ///< Ticks.
  bool still;

  /// How far a layer has moved that scrolls at `parallax` 256ths of the course's speed.
  std::int64_t at_parallax(int parallax) const { return travelled * parallax >> 8; }
};

/// All that a mode's scenery has of its own. Heights are measured down from the ground's edge.
struct Place {
  static constexpr int most_layers = 8;

  /// From back to front. Those that start above the ground's edge are the backdrop.
  std::span<const assets::Layer> layers;
  std::optional<int> sea_level;  ///< From there, open sea lies behind the layers.
  int waterline;                 ///< From there, the ground ends in water.
  /// Paints what moves in front of the backdrop.
  void (*paint_animations)(assets::Picture& frame, const Scroll& scroll, const Theme& theme);
};

const Place& place_of(assets::PlaceId id);

}  // namespace wingbeat::present
