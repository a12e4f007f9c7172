#include "assets/house_fronts.hpp"

#include <algorithm>
#include <array>

#include "assets/ink.hpp"
#include "assets/shapes.hpp"
#include "assets/strip.hpp"
#include "base/random.hpp"

namespace wingbeat::assets {
namespace {

constexpr Size bay{64, 82};
constexpr int stone_height = house_front_height - 2 * bay.height;
constexpr Ink timber = ink::copper_deep;

constexpr std::string_view cat =
    "0...0....."
    "00000....."
    "00000....."
    "00000....."
    ".0000....."
    ".00000...0"
    ".000000..0"
    ".0000000.0"
    ".00000000.";

void beam(Picture& picture, Rect rect) {
  picture.fill(rect, ink::copper_dark);
  picture.fill({rect.left + 1, rect.top + 1, rect.width - 1, rect.height - 1}, timber);
}

/// `paint` is the darkest ink of a ramp of three.
void shutter(Picture& wall, int x, int width, Ink paint) {
  wall.darken({x + 1, 18, width + 1, 32});
  wall.fill({x, 16, width, 32}, paint + 1);
  wall.fill({x, 16, 1, 32}, paint + 2);
  for (int y = 19; y < 46; y += 3) wall.fill({x + 2, y, width - 4, 1}, paint);
}

void flower_box(Picture& wall, Random& random) {
  wall.darken({23, 55, 26, 4});
  wall.fill({21, 48, 26, 7}, ink::copper_dark);
  wall.fill({21, 50, 26, 2}, ink::copper);
  for (int x = 19; x < 45; x += 3) draw_leaves(wall, {x, random.between(43, 47)});
  const Ink petal = random.between(0, 2) == 0 ? ink::copper_light : ink::blossom;
  for (int x = 21; x < 45; x += 4) {
    const Point flower{x + random.between(-1, 0), random.between(40, 45)};
    stamp(wall, flower, 3, ".0.000.0.", petal);
    wall.set(flower.x + 1, flower.y + 1, ink::copper_shine);
  }
}

void window(Picture& wall, Random& random, Ink paint) {
  wall.fill({22, 15, 24, 34}, timber);
  const int luck = random.between(0, 11);
  if (luck == 0) {
    shutter(wall, 23, 11, paint);
    shutter(wall, 34, 11, paint);
    return;
  }
  const bool lit = luck > 4;
  wall.fill({24, 17, 20, 30}, lit ? ink::lamp : ink::water_dark);
  for (int y = 0; y < 30; ++y) {
    // Curtains, tied back, or a glint on dark glass.
    const int drape = profile_width("987412333", {0, 0, 18, 30}, y) / 2;
    if (lit && luck % 2 == 0) {
      wall.fill({24, 17 + y, drape, 1}, ink::brick_light);
      wall.fill({44 - drape, 17 + y, drape, 1}, ink::brick_light);
    }
    if (!lit && y > 4 && y < 21) wall.fill({44 - y, 17 + y, 4, 1}, ink::water);
  }
  wall.darken({24, 17, 20, 2});
  const Ink bars = lit ? ink::copper_dark : ink::stone_dark;
  wall.fill({33, 17, 2, 30}, bars);
  wall.fill({24, 26, 20, 1}, bars);
  wall.fill({24, 36, 20, 1}, bars);
  shutter(wall, 13, 9, paint);
  shutter(wall, 46, 9, paint);
  if (luck == 11 && random.between(0, 1) == 0) {
    stamp(wall, {25, 38}, 10, cat, ink::iron_dark);
  } else if (luck % 3 != 0) {
    flower_box(wall, random);
  }
}

/// The floor beam above a storey, with the ends of its joists.
void floor_beam(Picture& wall) {
  wall.darken({0, 6, wall.width(), 6});
  wall.fill({0, 0, wall.width(), 7}, timber);
  for (int x = 7; x < wall.width(); x += 16) {
    wall.fill({x, 3, 5, 6}, timber);
    wall.fill({x, 3, 4, 4}, ink::copper_dark);
  }
}

Picture timbered_bay(Random& random, Ink plaster, Ink paint, int bracing) {
  Picture wall(bay.width, bay.height);
  wall.fill({0, 0, bay.width, bay.height}, plaster);
  // Under the window: straight braces, crossed ones, or curved ones.
  for (int x = 0; x < 29; ++x) {
    const int drop = bracing == 2 ? 25 - half_chord(28, x) * 25 / 28 : x * 25 / 28;
    for (const int y : {drop, bracing == 1 ? 25 - drop : drop}) {
      const int thickness = bracing == 2 ? 3 + x * x / 150 : 3;
      wall.fill({32 - x, 54 + y, 1, thickness}, timber);
      wall.fill({35 + x, 54 + y, 1, thickness}, timber);
    }
  }
  wall.darken({4, 0, 2, bay.height});
  beam(wall, {0, 51, bay.width, 4});
  beam(wall, {32, 54, 4, 28});
  beam(wall, {0, 0, 4, bay.height});
  window(wall, random, paint);
  floor_beam(wall);
  return wall;
}

Picture stone_bay(Random& random, bool doorway, Ink paint) {
  Picture wall(bay.width, stone_height);
  wall.fill({0, 0, bay.width, stone_height}, ink::stone_dark);
  for (int y = 0; y < stone_height; y += 9) {
    for (int x = -(y % 2) * 8; x < bay.width; x += 16) {
      wall.fill({x, y, 15, 8}, ink::stone);
      wall.fill({x, y, random.between(-8, 15), 1}, ink::stone_light);
    }
  }
  const int height = doorway ? 76 : 42;
  const int margin = doorway ? 8 : 16;
  const Rect opening{margin, 22, bay.width - 2 * margin, height};
  arch(wall, inset(opening, -1), ink::stone_dark);
  arch(wall, opening, ink::stone_light);
  arch(wall, inset(opening, 4), ink::iron_dark);
  arch(wall, inset(opening, 6), doorway ? paint + 1 : ink::lamp);
  for (int x = margin + 12; x < bay.width - margin - 8; x += 7)
    wall.fill({x, 29, 1, height - 12}, doorway ? paint : Ink{ink::iron_dark});
  for (int y = 44; y < height + 12; y += 32)
    wall.fill({margin + 5, y, opening.width - 10, 2}, ink::iron_dark);
  for (int x = 0; x < bay.width; x += 2) {
    wall.fill({x, stone_height - random.between(2, 6), 2, 6}, ink::verdigris_dark);
  }
  floor_beam(wall);
  return wall;
}

void downpipe(Picture& strip, Point at) {
  strip.darken({at.x + 6, at.y + 8, 3, 2 * bay.height});
  lathe(strip, {at.x, at.y, 6, house_front_height}, "99", ink::verdigris, ink::verdigris_dark);
  for (int y = 0; y < house_front_height - 20; y += 61) {
    lathe(strip, {at.x - 2, at.y + y, 10, y == 0 ? 9 : 3}, "996", ink::verdigris_light, ink::verdigris);
  }
}

/// The houses across the canal throw the shadow of their gables. Lamplight shines through it.
void cast_shadow(Picture& strip, int peak, int bottom) {
  for (int y = peak; y < bottom; ++y) {
    Ink* inks = strip.row(y);
    const int half = std::min((y - peak) * 3 / 2, bay.width);
    for (int middle = bay.width; middle < strip_width; middle += 2 * bay.width) {
      for (int x = middle - half; x < middle + half; ++x)
        inks[x] = inks[x] == ink::lamp ? inks[x] : darker(inks[x]);
    }
  }
}

}  // namespace

void draw_leaves(Picture& picture, Point at) {
  constexpr std::string_view leaves =
      ".22.."
      "22110"
      "11100"
      ".100.";
  stamp(picture, at, 5, leaves, ink::verdigris_dark);
}

void draw_house_fronts(Picture& strip, int top) {
  static constexpr std::array<Ink, 3> paints{ink::verdigris_dark, ink::water_dark, ink::brick_dark};
  Random random(12);
  for (int house = 0, x = 0; const int bays : {4, 3, 5, 3, 4, 5, 3, 5}) {
    const int left = x;
    const Ink paint = paints[house % 3];
    for (int i = 0; i < bays; ++i, x += bay.width) {
      for (int storey = 0; storey < 2; ++storey) {
        const Ink plaster = house % 2 == 0 ? ink::plaster : ink::plaster_warm;
        strip.draw(timbered_bay(random, plaster, paint, (house + storey) % 3),
                   {x, top + storey * bay.height});
      }
      strip.draw(stone_bay(random, i % 2 == 1, paint), {x, top + 2 * bay.height});
    }
    downpipe(strip, {left + 2, top});
    ++house;
  }
  cast_shadow(strip, top + bay.height + 4, top + house_front_height);
}

}  // namespace wingbeat::assets
