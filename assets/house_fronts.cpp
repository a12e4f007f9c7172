#include "assets/house_fronts.hpp"

#include <algorithm>
#include <array>

#include "assets/ink.hpp"
#include "assets/shapes.hpp"
#include "assets/stonework.hpp"
#include "base/random.hpp"

namespace wingbeat::assets {
namespace {

constexpr Size bay{64, upper_storey.height};
constexpr int stone_height = canal_level - stone_storey.top;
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

constexpr std::string_view leaves =
    ".22.."
    "22110"
    "11100"
    ".100.";

constexpr auto shutter = std::to_array<Part>({
    {middle_tone, 0, 16, 10, 32},
    {light_tone, 0, 16, 1, 32},
    {dark_tone, 2, 19, 6, 1, {9, 0, 24}},
});

constexpr auto glazing_bars = std::to_array<Part>({
    {dark_tone, 33, 17, 2, 30},
    {dark_tone, 24, 26, 20, 1, {2, 0, 10}},
});

constexpr auto curtains = std::to_array<Part>({
    {ink::brick_light, 24, 17, 9, 1, {15, 0, 14, -8}},
    {ink::brick_light, 35, 17, 9, 1, {15, 8, 14, -8}},
    {ink::brick_light, 24, 32, 3, 15, {2, 17}},
});

constexpr std::array glint{Part{ink::water, 39, 22, 4, 1, {16, -15, 15}}};

/// Each beam is lit along its upper and left edge.
constexpr auto beams = std::to_array<Part>({
    {ink::copper_dark, 0, 51, bay.width, 1},
    {timber, 0, 52, bay.width, 3},
    {ink::copper_dark, 32, 55, 1, 27},
    {timber, 33, 55, 3, 27},
    {ink::copper_dark, 0, 0, 1, bay.height},
    {timber, 1, 0, 3, bay.height},
    {timber, 22, 15, 24, 34},  // window frame
});

/// The beam above a storey, with the ends of its joists.
constexpr auto floor_beam = std::to_array<Part>({
    {timber, 0, 0, bay.width, 7},
    {timber, 7, 3, 5, 6, {4, 48}},
    {ink::copper_dark, 7, 3, 4, 4, {4, 48}},
});

constexpr auto downpipe = std::to_array<Part>({
    {ink::verdigris_dark, 4, 0, 6, 100},
    {ink::verdigris, 4, 0, 3, 100},
    {ink::verdigris, 2, 0, 10, 4, {2, 0, 41}},
    {ink::verdigris_light, 2, 0, 6, 3, {2, 0, 41}},
});

void flower_box(Picture& wall, Random& random) {
  wall.darken({23, 55, 26, 4});
  wall.fill({21, 48, 26, 7}, ink::copper_dark);
  wall.fill({21, 50, 26, 2}, ink::copper);
  for (int x = 19; x < 45; x += 3) stamp(wall, {x, random.between(43, 47)}, 5, leaves, ink::verdigris_dark);
  const Ink petal = random.between(0, 2) == 0 ? ink::copper_light : ink::blossom;
  for (int x = 21; x < 45; x += 4) {
    const Point flower{x + random.between(-1, 0), random.between(40, 45)};
    stamp(wall, flower, 3, ".0.000.0.", petal);
    wall.set(flower.x + 1, flower.y + 1, ink::copper_shine);
  }
}

/// `paint` is the darkest ink of a ramp of three.
void window(Picture& wall, Random& random, Ink paint) {
  const int noise = random.between(0, 11);
  const bool shut = noise == 0;
  const bool lit = noise > 4;
  if (!shut) {
    wall.fill({24, 17, 20, 30}, lit ? ink::lamp : ink::water_dark);
    if (lit && noise % 2 == 0) draw_parts(wall, {0, 0}, curtains);
    if (!lit) draw_parts(wall, {0, 0}, glint);
    wall.darken({24, 17, 20, 2});
    wall.darken({47, 18, 11, 32});
    draw_parts(wall, {0, 0}, glazing_bars, lit ? ink::copper_dark : ink::stone_dark);
  }
  draw_parts(wall, {shut ? 24 : 12, 0}, shutter, paint);
  draw_parts(wall, {shut ? 34 : 46, 0}, shutter, paint);
  if (noise == 11 && random.between(0, 1) == 0) {
    stamp(wall, {25, 38}, 10, cat, ink::iron_dark);
  } else if (noise % 3 != 0) {
    flower_box(wall, random);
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
  draw_parts(wall, {0, 0}, beams);
  window(wall, random, paint);
  return wall;
}

Picture stone_bay(Random& random, bool doorway, Ink paint) {
  Picture wall(bay.width, stone_height);
  lay_stones(wall, random);
  const Rect opening = doorway ? Rect{8, 22, 48, 76} : Rect{16, 22, 32, 42};
  arch(wall, opening, ink::stone_light);
  arch(wall, inset(opening, 4), ink::iron_dark);
  arch(wall, inset(opening, 6), doorway ? paint + middle_tone : ink::lamp);
  for (int x = opening.left + 12; x < bay.width - opening.left - 8; x += 7)
    wall.fill({x, 29, 1, opening.height - 12}, ink::iron_dark);
  return wall;
}

/// The houses across the canal throw the shadow of their gables. Lamplight shines through it.
void cast_shadow(Picture& storey, int peak) {
  for (int y = std::max(peak, 0); y < storey.height(); ++y) {
    Ink* inks = storey.row(y);
    const int half = std::min((y - peak) * 3 / 2, bay.width);
    for (int middle = bay.width; middle < segment_width; middle += 2 * bay.width) {
      for (int x = middle - half; x < middle + half; ++x)
        inks[x] = inks[x] == ink::lamp ? inks[x] : darker(inks[x]);
    }
  }
}

}  // namespace

void draw_storey(Segment& segment) {
  static constexpr std::array<Ink, 3> paints{ink::verdigris_dark, ink::water_dark, ink::brick_dark};
  const int eaves = upper_storey.top - segment.top;
  const bool stone = segment.top == stone_storey.top;
  Picture storey(segment_width, stone ? stone_height : bay.height);
  Random random(segment.top, segment.left);
  for (int house = 0, x = -segment.left; const int bays : {4, 3, 5, 3, 4, 5, 3, 5}) {
    const Ink paint = paints[house % 3];
    const Ink plaster = house % 2 == 0 ? ink::plaster : ink::plaster_warm;
    const int bracing = (house - eaves / bay.height) % 3;
    for (int i = 0; i < bays; ++i, x += bay.width) {
      if (x < 0 || x >= segment_width) continue;
      storey.draw(
          stone ? stone_bay(random, i % 2 == 1, paint) : timbered_bay(random, plaster, paint, bracing),
          {x, 0});
      storey.darken({x, 6, bay.width, 6});
      draw_parts(storey, {x, 0}, floor_beam);
      if (i == 0) draw_parts(storey, {x, 0}, downpipe);
    }
    ++house;
  }
  cast_shadow(storey, eaves + bay.height + 4);
  draw_with_reflection(segment.picture, storey, {0, storey.height()}, ink::water_dark);
}

}  // namespace wingbeat::assets
