#include "assets/skyline.hpp"

#include <array>

#include "assets/ink.hpp"

namespace wingbeat::assets {
namespace {

/// What stands in for one of the near layer's inks further off.
struct HazeInks {
  Ink nearby;
  Ink middle;
  Ink misted;
  Ink distant;
};

constexpr auto haze_inks = std::to_array<HazeInks>({
    {ink::lamp, ink::middle_lamp, ink::middle_lamp, ink::far_wall},
    {ink::near_timber, ink::middle_roof, ink::middle_shade, ink::far_shade},
    {ink::near_roof_dark, ink::middle_roof, ink::middle_shade, ink::far_shade},
    {ink::near_roof, ink::middle_shade, ink::middle_shade, ink::far_shade},
    {ink::near_slate, ink::middle_shade, ink::middle_shade, ink::far_shade},
    {ink::near_shade, ink::middle_shade, ink::far_shade, ink::far_shade},
    {ink::near_wall_warm, ink::middle_wall, ink::middle_wall, ink::far_wall},
    {ink::near_wall, ink::middle_wall, ink::middle_wall, ink::far_wall},
    {ink::near_tree_dark, ink::middle_roof, ink::middle_shade, ink::far_shade},
    {ink::near_tree, ink::middle_shade, ink::far_shade, ink::far_shade},
});

}  // namespace

void draw_skyline(Segment& segment, std::span<const SkylineRow> rows, int seed) {
  for_each_building(rows, seed, [&](const SkylineRow& row, int x, Size size) {
    const std::optional<int> column = segment.column_of(x, size.width);
    if (!column) return;
    Random random(seed, x);
    segment.picture.draw(row.draw(random, size), {*column, segment.picture.height() - size.height});
  });
}

void apply_haze(Picture& picture, Distance distance, int mist_top) {
  std::array<Ink, backdrop_ink_count> clear{};
  for (Ink next = 0; Ink & same : clear) same = next++;
  auto misted = clear;
  for (const HazeInks& haze : haze_inks) {
    clear[haze.nearby] = distance == Distance::middle ? haze.middle : haze.distant;
    misted[haze.nearby] = distance == Distance::middle ? haze.misted : Ink{ink::far_wall};
  }
  const int width = picture.width();
  for (int y = 0; y < picture.height(); ++y) {
    Ink* inks = picture.row(y);
    for (int phase = 0; phase < 4; ++phase) {
      const Ink* swapped = (dither(phase, y, y - mist_top) ? misted : clear).data();
      for (int x = phase; x < width; x += 4) inks[x] = swapped[inks[x]];
    }
  }
}

}  // namespace wingbeat::assets
