#pragma once

#include <cstdint>
#include <span>

#include "assets/shapes.hpp"
#include "assets/strip.hpp"
#include "base/random.hpp"

/// Rows of buildings and trees, and the haze that sets them back.
namespace wingbeat::assets {

/// Things of one kind, side by side along a strip.
struct SkylineRow {
  Picture (*draw)(Random&, Size);
  std::uint8_t min_width;
  std::uint8_t max_width;
  std::uint8_t min_height;
  std::uint8_t max_height;
  std::uint8_t hilliness;  ///< How far the land lifts and lowers them.
  std::uint16_t spacing;   ///< The mean gap between them.
};

/// Calls `visit(row, x, size)` for each thing in these rows, from back to front.
template <class Visit>
void for_each_building(std::span<const SkylineRow> rows, int seed, Visit visit) {
  Random random(seed);
  for (const SkylineRow& row : rows) {
    const int start = random.between(0, 200);
    for (int x = start; x < start + strip_width - row.spacing / 2;) {
      const Size size{random.between(row.min_width, row.max_width) | 1,
                      random.between(row.min_height, row.max_height) + wave(x * 3 / 8) * row.hilliness / 256};
      visit(row, x, size);
      x += size.width - 3 + random.between(row.spacing / 2, row.spacing * 3 / 2);
    }
  }
}

/// Draws the rows standing on the segment's lower edge.
void draw_skyline(Segment& segment, std::span<const SkylineRow> rows, int seed);

enum class Distance : std::uint8_t { middle, far };

/// Swaps the near layer's inks for those of a distance. Mist gathers from row `mist_top` down, so that the
/// layer in front stands clear.
void apply_haze(Picture& picture, Distance distance, int mist_top);

}  // namespace wingbeat::assets
