#include "assets/ground.hpp"

#include <array>

#include "assets/house_fronts.hpp"
#include "assets/ink.hpp"
#include "assets/shapes.hpp"
#include "assets/strip.hpp"
#include "base/random.hpp"

namespace wingbeat::assets {
namespace {

constexpr int eaves = 62;
constexpr int gutter_height = 4;
constexpr int canal_height = 132;
static_assert(waterline == eaves + gutter_height + house_front_height);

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

void dormer(Picture& strip, int x) {
  strip.darken({x + 8, 30, 26, 28});
  strip.fill({x + 2, 30, 25, 24}, ink::plaster);
  const Rect gable{x - 2, 15, 33, 17};
  lathe(strip, gable, "09", ink::brick_deep, ink::brick_deep);
  lathe(strip, {x - 2, 14, 33, 17}, "09", ink::brick_light, ink::brick_dark);
  lathe(strip, {x + 2, 19, 25, 13}, "09", ink::brick_deep, ink::brick_deep);
  lathe(strip, {x + 3, 21, 23, 12}, "09", ink::plaster, ink::plaster);
  arch(strip, {x + 7, 31, 15, 21}, ink::copper_deep);
  arch(strip, {x + 9, 33, 11, 18}, ink::lamp);
  strip.fill({x + 14, 33, 1, 18}, ink::copper_deep);
  strip.fill({x + 9, 40, 11, 1}, ink::copper_deep);
  strip.fill({x + 1, 52, 27, 2}, ink::stone_light);
  strip.fill({x + 1, 54, 27, 1}, ink::stone_dark);
}

void roof(Picture& strip, Random& random) {
  strip.fill({0, 0, strip_width, eaves}, ink::brick_deep);
  std::array<Picture, 2> tiles;
  for (Picture& tile : tiles) {
    tile = Picture(8, 9);
    stamp(tile, {0, 0}, 8, roof_tile, ink::brick_deep);
  }
  tiles[0].fill({1, 0, 6, 8}, ink::brick_dark);
  // From the eaves up, as a tiler lays them. More of the low ones have darkened.
  for (int y = eaves - 9; y > -4; y -= 7) {
    for (int x = 0; x < strip_width; x += 8) {
      const bool dark = random.between(0, 60) + wave(x / 2 + y * 3) / 20 < y / 2 - 8;
      draw_around(strip, tiles[dark ? 0 : 1], {x + (y & 1) * 4, y});
    }
  }
  for (int x = 0; x < strip_width; x += 16) stamp(strip, {x, 1}, 16, ridge_tile, ink::brick_deep);
  strip.darken({0, 8, strip_width, 2});
  strip.fill({0, 0, strip_width, 1}, ink::outline);
  for (int x = 20; x < strip_width - 100; x += random.between(2, 4) * 64) dormer(strip, x);
  for (int y = 0; const char tone : std::string_view("2110")) {
    strip.fill({0, eaves + y++, strip_width, 1}, static_cast<Ink>(ink::verdigris_dark + tone - '0'));
  }
}

Ink reflected(Ink thing) {
  if (thing == ink::lamp) return thing;
  const int plain = thing % bank_size;
  const bool pale = (plain >= ink::stone_dark && plain <= ink::stone_light) || plain == ink::plaster ||
                    plain == ink::plaster_warm;
  return pale ? ink::water : ink::water_dark;
}

void canal(Picture& strip, Random& random) {
  strip.fill({0, waterline, strip_width, canal_height}, ink::water_dark);
  for (int depth = 0; depth < canal_height; ++depth) {
    // The reflection breaks into lines and fades.
    if (depth < 84 && depth * 7 % 16 >= depth / 5 - 2) {
      const Ink* above = strip.row(waterline - 4 - depth);
      Ink* water = strip.row(waterline + depth);
      for (int x = 0; x < strip_width; x += 2) water[x] = water[x + 1] = reflected(above[x]);
    }
    for (int x = random.between(0, 300); x < strip_width; x += random.between(30, 400)) {
      const Ink glint = random.between(0, 120) > depth + 40 ? ink::water_light : ink::water;
      strip.fill({x, waterline + depth, random.between(4, 18), 1}, glint);
    }
  }
}

}  // namespace

Picture draw_ground() {
  Picture strip(strip_width, waterline + canal_height);
  Random random(4);
  draw_house_fronts(strip, eaves + gutter_height);
  roof(strip, random);
  canal(strip, random);
  return strip;
}

}  // namespace wingbeat::assets
