#include "assets/ground.hpp"

#include <algorithm>
#include <array>

#include "assets/ink.hpp"
#include "assets/random.hpp"
#include "assets/shapes.hpp"
#include "assets/strip.hpp"

namespace wingbeat::assets {
namespace {

constexpr int eaves = 62;
constexpr int first_storey = eaves + 14;
constexpr int storey_height = 80;
constexpr int arcade = first_storey + 2 * storey_height;
constexpr int reflection_height = 150;
constexpr int bay_width = 64;

// Digits count along the brick ramp, or along the verdigris one for moss.
constexpr std::string_view ridge_tile =
    "2333333333333331"
    "3333333332233321"
    "3222222222222220"
    "3222222222222210"
    "2222222222221110"
    "2111111111111110"
    "1000000000000000";
constexpr std::string_view roof_tile =
    "22222221"
    "22222221"
    "32222221"
    "32222221"
    "32222221"
    "32222221"
    "23222211"
    "02332110"
    ".011110."
    "..0000..";
constexpr std::string_view leaves =
    ".22.."
    "22110"
    "11100"
    ".100.";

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
  // From the eaves up, as a tiler lays them.
  for (int y = eaves - 10; y > 0; y -= 7) {
    for (int x = 0; x < strip_width; x += 8) {
      Picture tile(8, 10);
      stamp(tile, {0, 0}, 8, roof_tile, ink::brick_deep);
      const int luck = random.between(0, 40) + wave(x / 2 + y * 3) / 40;
      if (luck < 5) tile.fill({1, 0, 6, 7}, ink::brick_dark);
      if (luck > 38) tile.fill({1, 0, 5, 7}, ink::brick_light);
      draw_around(strip, tile, {x + y % 2 * 4, y});
    }
  }
  for (int x = 0; x < strip_width; x += 16) stamp(strip, {x, 1}, 16, ridge_tile, ink::brick_deep);
  strip.darken({0, 8, strip_width, 2});
  strip.fill({0, 0, strip_width, 1}, ink::outline);
  for (int x = 40; x < strip_width - 40; x += random.between(2, 4) * bay_width) {
    for (int i = 0; i < 5; ++i) {
      stamp(strip, {x + 50 + random.between(0, 14), 20 + x % 23 + random.between(0, 5)}, 5, leaves,
            ink::verdigris_dark);
    }
    dormer(strip, x - 23);
  }
  // The gutter.
  for (int y = 0; const char tone : std::string_view("21110")) {
    strip.fill({0, eaves + y++, strip_width, 1}, static_cast<Ink>(ink::verdigris_dark + tone - '0'));
  }
}

void beam(Picture& strip, Rect rect) {
  strip.fill(rect, ink::copper_deep);
  strip.fill({rect.left, rect.top, rect.width - 1, rect.height - 1}, ink::copper_dark);
  strip.fill({rect.left + 1, rect.top + 1, rect.width - 1, rect.height - 1}, ink::copper_deep);
}

void shutter(Picture& strip, Point at, Ink paint) {
  strip.darken({at.x + 1, at.y + 2, 10, 32});
  strip.fill({at.x, at.y, 9, 32}, static_cast<Ink>(paint + 1));
  strip.fill({at.x, at.y, 1, 32}, static_cast<Ink>(paint + 2));
  for (int y = 3; y < 30; y += 3) strip.fill({at.x + 2, at.y + y, 5, 1}, paint);
}

void window(Picture& strip, Random& random, Point at, Ink paint) {
  strip.fill({at.x - 1, at.y - 1, 24, 34}, ink::copper_deep);
  strip.fill({at.x, at.y, 22, 32}, ink::stone_light);
  const bool lit = random.between(0, 2) != 0;
  for (int pane = 0; pane < 6; ++pane) {
    const Rect glass{at.x + 2 + pane % 2 * 10, at.y + 2 + pane / 2 * 10, 8, pane < 4 ? 9 : 8};
    strip.fill(glass, lit ? ink::lamp : ink::water);
    strip.darken({glass.left, glass.top, 8, pane < 2 ? 3 : 1});
    if (pane % 3 == 0)
      line(strip, {glass.left + 1, glass.top + 7}, {1, -1}, 5,
           lit ? paler(ink::lamp) : Ink{ink::water_light});
  }
  shutter(strip, {at.x - 10, at.y}, paint);
  shutter(strip, {at.x + 23, at.y}, paint);
  if (random.between(0, 3) == 0) return;

  strip.darken({at.x, at.y + 36, 26, 7});
  strip.fill({at.x - 2, at.y + 32, 26, 7}, ink::copper_dark);
  strip.fill({at.x - 2, at.y + 33, 26, 2}, ink::copper);
  for (int x = -4; x < 22; x += 3)
    stamp(strip, {at.x + x, at.y + random.between(27, 31)}, 5, leaves, ink::verdigris_dark);
  const Ink petal = random.between(0, 2) == 0 ? ink::copper_shine : ink::blossom;
  for (int x = -2; x < 22; x += 4) {
    const Point flower{at.x + x + random.between(0, 1), at.y + random.between(25, 30)};
    strip.fill({flower.x - 1, flower.y, 3, 1}, petal);
    strip.fill({flower.x, flower.y - 1, 1, 3}, petal);
    strip.set(flower.x, flower.y, paler(petal));
  }
}

void bay(Picture& strip, Random& random, Point at, Ink paint, int bracing) {
  for (int i = 0; i < 4; ++i) {
    strip.fill({at.x + random.between(4, 56), at.y + random.between(8, 74), random.between(2, 4), 1},
               ink::stone);
  }
  // Braces under the window: a cross, or a pair that leans in or out.
  for (int x = 0; x < 28; ++x) {
    const int rise = x * 22 / 28;
    for (const int y : {bracing == 1 ? rise : 22 - rise, bracing == 2 ? 22 - rise : rise}) {
      strip.fill({at.x + 4 + x, at.y + 54 + y, 1, 4}, ink::copper_deep);
      strip.fill({at.x + 63 - x, at.y + 54 + y, 1, 4}, ink::copper_deep);
    }
  }
  beam(strip, {at.x, at.y + 51, bay_width, 4});
  beam(strip, {at.x + 32, at.y + 54, 4, 26});
  beam(strip, {at.x, at.y, 4, storey_height});
  window(strip, random, {at.x + 23, at.y + 16}, paint);
}

void floor_beams(Picture& strip, int y) {
  strip.darken({0, y + 6, strip_width, 5});
  beam(strip, {-1, y - 2, strip_width + 2, 8});
  for (int x = 6; x < strip_width; x += 16) {
    strip.fill({x, y + 2, 5, 6}, ink::copper_deep);
    strip.fill({x, y + 2, 4, 4}, ink::copper_dark);
    strip.fill({x, y + 2, 4, 1}, ink::copper);
  }
}

void stone_storey(Picture& strip, Random& random) {
  strip.fill({0, arcade, strip_width, waterline - arcade}, ink::stone_dark);
  for (int y = arcade; y < waterline; y += 9) {
    for (int x = 0; x < strip_width; x += 16) {
      Picture block(15, 8);
      block.fill({0, 0, 15, 8}, ink::stone);
      block.fill({0, 0, random.between(0, 15), 1}, ink::stone_light);
      draw_around(strip, block, {x + y % 2 * 8, y});
    }
  }
  for (int x = 12; x < strip_width; x += 2 * bay_width) {
    arch(strip, {x - 5, arcade + 19, 54, 73}, ink::stone_dark);
    arch(strip, {x - 4, arcade + 20, 52, 72}, ink::stone_light);
    arch(strip, {x, arcade + 24, 44, 68}, ink::iron_dark);
    const auto paint = static_cast<Ink>(random.between(0, 1) == 0 ? ink::verdigris_dark : ink::copper_dark);
    arch(strip, {x + 4, arcade + 27, 39, 65}, paint);
    for (int plank = 10; plank < 42; plank += 7) strip.fill({x + plank, arcade + 34, 1, 58}, ink::iron_dark);
    for (const int y : {46, 72}) strip.fill({x + 4, arcade + y, 39, 2}, ink::iron_dark);
  }
  strip.fill({0, waterline - 3, strip_width, 3}, ink::verdigris_dark);
}

void lantern(Picture& strip, Point at) {
  for (int y = -19; y < 19; ++y) {
    const int half = half_chord(39, 2 * y + 1) / 2;
    strip.lighten({at.x + 6 - half, at.y + 12 + y, 2 * half + 1, 1});
  }
  lathe(strip, {at.x, at.y, 13, 22}, "12599887752", ink::iron_dark, ink::iron_dark);
  lathe(strip, {at.x + 2, at.y + 8, 9, 10}, "96", ink::lamp, ink::lamp);
}

/// The houses across the canal throw the shadow of their gables.
void cast_shadow(Picture& strip) {
  for (int y = 0; y < 32; ++y) {
    for (int x = 0; x < strip_width; x += 128) strip.darken({x + 60 - 2 * y, arcade - 36 + y, 4 * y + 4, 1});
  }
  strip.darken({0, arcade - 4, strip_width, waterline - arcade + 4});
}

void canal(Picture& strip, Random& random) {
  for (int depth = 0; depth < reflection_height; ++depth) {
    const Ink* above = strip.row(waterline - 4 - depth * 3 / 2);
    Ink* water = strip.row(waterline + depth);
    // The reflection breaks into lines and then fades.
    const bool mirrors = dither(0, depth, 18 - depth / 8) || depth % 4 == 1;
    for (int x = 0; x < strip_width; ++x) {
      const int thing = above[x] % bank_size;
      const bool bright = thing == ink::stone || thing == ink::plaster || thing == ink::plaster_warm;
      water[x] = !mirrors || depth > 130 ? ink::water_dark
                 : thing == ink::lamp    ? ink::lamp
                 : bright                ? ink::water
                                         : ink::water_dark;
    }
    for (int x = random.between(0, 400); x < strip_width - 20; x += random.between(40, 400 + depth * 4)) {
      strip.fill({x, waterline + depth, random.between(4, 18), 1},
                 depth < 70 ? ink::water_light : ink::water);
    }
  }
}

}  // namespace

Picture draw_ground() {
  Picture strip(strip_width, waterline + reflection_height);
  Random random(4);
  constexpr int house_width = 4 * bay_width;
  for (int house = 0; house < strip_width / house_width; ++house) {
    const int left = house * house_width;
    strip.fill({left, eaves, house_width, arcade - eaves}, house % 2 == 0 ? ink::plaster : ink::plaster_warm);
    static constexpr std::array<Ink, 3> paints{ink::verdigris_dark, ink::water_dark, ink::brick_dark};
    for (int i = 0; i < 8; ++i) {
      bay(strip, random, {left + i % 4 * bay_width, first_storey - 4 + i / 4 * (storey_height + 2)},
          paints[house % 3], (house + i / 4) % 3);
    }
  }
  stone_storey(strip, random);
  for (const int y : {eaves + 6, first_storey + storey_height - 2, arcade - 2}) floor_beams(strip, y);
  roof(strip, random);
  cast_shadow(strip);
  for (int x = 92; x < strip_width; x += 2 * bay_width) lantern(strip, {x, arcade + 28});
  canal(strip, random);
  return strip;
}

}  // namespace wingbeat::assets
