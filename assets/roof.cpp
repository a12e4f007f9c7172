#include "assets/roof.hpp"

#include <array>

#include "assets/ink.hpp"
#include "assets/shapes.hpp"
#include "base/random.hpp"

namespace wingbeat::assets {
namespace {

constexpr int eaves = roof.height - 4;

// Digits count along the brick ramp and on into the stone one.
constexpr std::string_view ridge_tile =
    "5666666666666664"
    "6666666666556654"
    "6555555555555550"
    "6555555555555540"
    "5555555555554440"
    "4444444444444440"
    "1000000000000000";
constexpr std::string_view roof_tile =
    "22222221"
    "22222221"
    "22222221"
    "32222221"
    "32222221"
    "22222221"
    "12222211"
    "01222110"
    ".011110.";

constexpr auto dormer_trim = std::to_array<Part>({
    {ink::copper_deep, 14, 33, 1, 18},  // glazing bars
    {ink::copper_deep, 9, 40, 11, 1},
    {ink::stone_light, 1, 52, 27, 2},  // sill
    {ink::stone_dark, 1, 54, 27, 1},
});

void dormer(Picture& tiling, int x) {
  tiling.darken({x + 8, 30, 26, 28});
  tiling.fill({x + 2, 30, 25, 24}, ink::plaster);
  draw_turned_shape(tiling, {x - 2, 15, 33, 17}, "09", ink::brick_deep, ink::brick_deep);
  draw_turned_shape(tiling, {x - 2, 14, 33, 17}, "09", ink::brick_light, ink::brick_dark);
  draw_turned_shape(tiling, {x + 2, 19, 25, 13}, "09", ink::brick_deep, ink::brick_deep);
  draw_turned_shape(tiling, {x + 3, 21, 23, 12}, "09", ink::plaster, ink::plaster);
  arch(tiling, {x + 7, 31, 15, 21}, ink::copper_deep);
  arch(tiling, {x + 9, 33, 11, 18}, ink::lamp);
  draw_parts(tiling, {x, 0}, dormer_trim);
}

}  // namespace

void draw_roof(Segment& segment) {
  Picture& tiling = segment.picture;
  tiling.fill({0, 0, segment_width, eaves}, ink::brick_deep);
  Picture tile(8, 9);
  stamp(tile, {0, 0}, tile.width(), roof_tile, ink::brick_deep);
  Picture dark_tile = tile;
  dark_tile.fill({1, 0, 6, 8}, ink::brick_dark);
  // From the eaves up, as a tiler lays them. More of the low ones have darkened.
  for (int y = eaves - 9; y > -4; y -= 7) {
    for (int x = -(y & 1) * 4; x < segment_width; x += 8) {
      const int along = along_strip(segment.left + x);
      const bool dark = Random(along, y).between(0, 60) + wave(along / 2 + y * 3) / 20 < y / 2 - 8;
      tiling.draw(dark ? dark_tile : tile, {x, y});
    }
  }
  for (int x = 0; x < segment_width; x += 16) stamp(tiling, {x, 1}, 16, ridge_tile, ink::brick_deep);
  tiling.darken({0, 8, segment_width, 2});
  tiling.fill({0, 0, segment_width, 1}, ink::outline);
  Random random(4, segment.left);
  for (int x = 20 + random.between(0, 1) * 64; x < segment_width; x += random.between(2, 3) * 64)
    dormer(tiling, x);
  for (int y = eaves;
       const Ink gutter : {ink::verdigris_light, ink::verdigris, ink::verdigris, ink::verdigris_dark})
    tiling.fill({0, y++, segment_width, 1}, gutter);
}

}  // namespace wingbeat::assets
