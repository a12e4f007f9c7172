#include "assets/quay.hpp"

#include <array>

#include "assets/ink.hpp"
#include "assets/shapes.hpp"
#include "assets/stonework.hpp"

namespace wingbeat::assets {
namespace {

using namespace ink;

constexpr auto kerb = std::to_array<Part>({
    {stone, 0, 1, 32, 10},
    {stone_light, 0, 1, 32, 2},
    {iron, 0, 3, 32, 5},
    {trim, 4, 3, 8, 1, {5, -4, 4}},
    {trim, 20, 3, 8, 1, {5, -4, 4}},
    {stone_dark, 0, 10, 32, 1},
    {outline, 0, 0, 32, 1},
});

constexpr auto pile = std::to_array<Part>({
    {copper_deep, 0, 11, 9, 54},
    {copper_dark, 1, 14, 4, 36},
    {copper, 1, 15, 1, 9, {2, 1, 18}},
    {iron, 0, 19, 9, 3, {2, 0, 22}},
    {iron_light, 0, 19, 5, 1, {2, 0, 22}},
    {verdigris_dark, 0, 54, 9, 11},
    {verdigris, 1, 52, 2, 7, {2, 4, 2}},
});

constexpr auto ladder = std::to_array<Part>({
    {darker(stone_dark), 2, 13, 16, 49},
    {trim_dark, 0, 15, 16, 2, {8, 0, 42}},
    {trim_dark, 0, 8, 3, 56, {2, 14}},
    {trim, 0, 8, 2, 45, {2, 14}},
});

constexpr auto wall_lamp = std::to_array<Part>({
    {iron, 6, 17, 4, 1, {4, -4, 3, 8}},
    {iron, 3, 21, 10, 11},
    {lamp, 4, 21, 8, 9},
    {iron, 7, 21, 1, 9},
    {iron, 4, 25, 8, 1},
});

constexpr auto cutter_rig = std::to_array<Part>({
    {stone_light, 76, 4, 1, 1, {40, 30, 39}},  // stays
    {stone_light, 76, 4, 1, 1, {31, -26, 17}},
    {copper_dark, 75, 0, 3, 50},  // mast
    {copper_light, 75, 0, 1, 50},
    {blossom, 66, 1, 9, 1, {4, 6, 3, -6}},
    {iron, 27, 14, 4, 10},         // stove pipe
    {stone_dark, 20, 24, 35, 28},  // wheelhouse
    {plaster, 20, 27, 28, 25},
    {brick_dark, 17, 22, 41, 3},
    {brick_light, 18, 21, 39, 2},
    {copper_deep, 23, 29, 9, 10, {2, 12}},
    {lamp, 24, 30, 7, 8, {2, 12}},
    {water_dark, 50, 29, 3, 10},
    {copper_dark, 59, 43, 13, 9, {2, 22}},  // fish boxes
    {copper_light, 59, 43, 12, 1, {3, 0, 6}},
    {plaster, 98, 44, 12, 1, {7, -42, 6, 40}},  // bulwark
    {plaster, 0, 51, 108, 1, {3, 0, 2, -1}},
    {iron, 7, 69, 88, 1, {3, 2, 2, -4}},  // waterline
    {water_light, 3, 71, 14, 1, {4, 82}},
});

constexpr auto cutter_hull = std::to_array<Part>({
    {middle_tone, 1, 54, 105, 1, {15, 6, 14, -17}},
    {light_tone, 1, 54, 105, 1},
    {dark_tone, 2, 58, 101, 1, {3, 3, 8, -9}},
});

constexpr std::string_view swimming_gull =
    "..........111.."
    ".........11211."
    ".........111133"
    "22.......111..."
    ".20000001111..."
    "..10000011111.."
    "...111111110...";
constexpr std::array<Ink, 4> gull_inks{stone, stone_light, iron, trim};

/// A tyre or a lifebelt, on a rope.
void ring(Picture& wall, Point centre, Ink dark, Ink light) {
  const Ink hole = darker(stone_dark);
  wall.fill({centre.x - 1, 11, 2, centre.y - 11}, copper_light);
  disc(wall, {centre.x + 2, centre.y + 2}, 10, hole);
  disc(wall, centre, 10, dark);
  disc(wall, {centre.x - 1, centre.y - 1}, 8, light);
  disc(wall, centre, 6, dark);
  disc(wall, centre, 4, hole);
}

}  // namespace

void draw_quay(Segment& segment) {
  Picture wall(segment_width, dock_level);
  Random random(13, segment.left);
  lay_stones(wall, random);
  wall.darken({0, 11, segment_width, 3});
  wall.darken({0, dock_level - 15, segment_width, 15});  // wet from the last tide
  draw_with_reflection(segment.picture, wall, {0, dock_level}, water_dark);

  Picture& quay_side = segment.picture;
  for (int x = 0; x < segment_width; x += 32) draw_parts(quay_side, {x, 0}, kerb);
  for (int bay = 0; bay < 4; ++bay) {
    const int x = bay * 64;
    quay_side.darken({x + 9, 14, 3, dock_level - 29});
    draw_parts(quay_side, {x, 0}, pile);
    if (bay == 1) {
      draw_parts(quay_side, {x + 29, 0}, wall_lamp);
    } else if (bay != 3) {
      ring(quay_side, {x + 37, random.between(32, 40)}, iron_dark, iron);
    } else if (segment.left % 512 == 0) {
      draw_parts(quay_side, {x + 29, 0}, ladder);
    } else {
      ring(quay_side, {x + 37, 30}, brick, stone_light);
    }
  }
}

void draw_moored_boats(Segment& segment) {
  Random random(14, segment.left);
  Picture boat = picture_of_parts({110, 72}, cutter_rig);
  draw_parts(boat, {0, 0}, cutter_hull, segment.left % 512 == 0 ? verdigris_dark : brick_dark);
  draw_with_reflection(segment.picture, boat, {random.between(4, 140), random.between(72, 86)}, water_dark);
  Picture gull(15, 7);
  stamp(gull, {0, 0}, gull.width(), swimming_gull, gull_inks);
  for (int y = 118; y < 196; y += 34)
    draw_with_reflection(segment.picture, gull, {random.between(2, 238), y}, water_dark);
}

}  // namespace wingbeat::assets
