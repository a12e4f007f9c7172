#include "assets/harbour.hpp"

#include <algorithm>

#include "assets/buildings.hpp"
#include "assets/ink.hpp"
#include "assets/shapes.hpp"
#include "assets/skyline.hpp"
#include "assets/vessels.hpp"

namespace wingbeat::assets {
namespace {

using namespace ink;

constexpr auto gantry = std::to_array<Part>({
    {near_roof, 62, 34, 1, 1, {29, 52, 28}},   // back stay
    {near_roof_dark, 58, 62, 4, 62, {2, 30}},  // legs
    {near_wall, 58, 62, 1, 62, {2, 30}},
    {near_roof_dark, 58, 96, 34, 3, {2, 0, 21}},
    {near_roof_dark, 60, 68, 2, 1, {28, 13, 27}},  // braces
    {near_roof_dark, 88, 68, 2, 1, {28, -13, 27}},
    {near_roof_dark, 61, 33, 3, 1, {29, -3, 28}},  // A-frame
    {near_roof_dark, 62, 34, 2, 1, {28, 26, 27}},
    {near_roof_dark, 54, 62, 66, 5},  // girder
    {near_wall, 54, 62, 66, 1},
    {near_wall, 86, 52, 18, 10},  // winch house
    {near_shade, 104, 52, 5, 10},
    {near_timber, 85, 51, 25, 1},
    {lamp, 89, 55, 2, 2, {3, 10}},
    {lamp, 66, 67, 2, 1, {3, 46}},
    {lamp, 61, 31, 2, 2},
});

constexpr auto lowered_boom = std::to_array<Part>({
    {near_roof, 60, 34, 2, 1, {29, -54, 28}},
    {near_roof, 60, 34, 1, 1, {29, -28, 28}},
    {near_roof_dark, 0, 62, 56, 4},
    {near_wall, 0, 62, 56, 1},
    {near_timber, 22, 66, 18, 2},  // trolley, cab and load
    {near_timber, 35, 68, 6, 5},
    {lamp, 35, 69, 3, 2},
    {near_roof, 23, 68, 1, 14, {2, 8}},
    {near_timber, 20, 82, 15, 7},
    {near_roof, 20, 83, 14, 5},
});

constexpr auto raised_boom = std::to_array<Part>({
    {near_roof_dark, 36, 2, 4, 1, {62, 18, 61, 1}},
    {near_wall, 36, 2, 1, 1, {62, 18, 61}},
    {near_roof, 40, 8, 1, 1, {27, 21, 26}},
    {lamp, 36, 0, 2, 2},
});

constexpr auto pier = std::to_array<Part>({
    {near_timber, 0, 2, 6, 6, {13, 96}},
    {near_timber, 104, 2, 6, 6, {13, 96}},
    {near_wall, 0, 0, 206, 2},
    {near_shade, 0, 2, 206, 2},
});

constexpr auto floodlights = std::to_array<Part>({
    {middle_roof, 4, 0, 1, 28, {3, 126}},
    {lamp, 2, 0, 5, 2, {3, 126}},
    {lamp, 20, 30, 2, 1, {5, 124}},
});

/// A pier with two cranes.
Picture draw_berth(Random& random) {
  Picture berth(330, 132);
  for (int crane = 0; crane < 2; ++crane) {
    const Point at{100 + crane * random.between(70, 100), 0};
    draw_parts(berth, at, gantry);
    draw_parts(berth, at, crane == 0 ? std::span<const Part>(lowered_boom) : raised_boom);
  }
  stack_cargo(berth, random, {132, 103, 192, 21});
  draw_parts(berth, {120, 124}, pier);
  apply_haze(berth, Distance::middle, berth.height());
  draw_parts(berth, {120, 96}, floodlights);
  return berth;
}

Picture draw_distant_freighter(Random& random) {
  Picture ship = draw_freighter(random);
  apply_haze(ship, Distance::middle, ship.height());
  return ship;
}

constexpr Size island_size{124, 132};
constexpr Point lantern{66, 14};

constexpr auto lighthouse = std::to_array<Part>({
    {near_wall, 59, 25, 15, 1, {90, -6, 89, 12}},  // tower
    {near_shade, 70, 25, 4, 1, {90, 3, 89, 3}},
    {near_timber, 64, 33, 3, 5, {3, 0, 56}},
    {lamp, 65, 34, 2, 3, {3, 0, 56}},
    {near_timber, 55, 22, 23, 1, {4, 3, 3, -6}},  // gallery
    {near_wall, 55, 21, 23, 1},
    {near_timber, 60, 9, 13, 12},  // lantern
    {lamp, 61, 10, 3, 8, {3, 8}},
    {near_timber, 55, 17, 23, 1},
    {near_timber, 55, 17, 1, 4, {7, 22}},
    {near_roof, 65, 3, 3, 1, {6, -7, 5, 14}},  // cap
    {near_roof_dark, 67, 3, 1, 1, {6, 3, 5, 4}},
    {near_timber, 66, 0, 1, 3},
});

Picture draw_lighthouse(Random& random) {
  Picture island(island_size.width, island_size.height);
  island.draw(draw_house(random, {41, 42}), {18, 76});
  draw_parts(island, {0, 0}, lighthouse);
  // Red bands wind round the tower.
  for (int y = 26; y < 116; ++y) {
    for (int x = 53; x < 80; ++x) {
      Ink& wall = island.row(y)[x];
      const bool on_tower = x >= 59 - (y - 25) * 6 / 89;
      if (!on_tower || (y + x / 2) % 28 >= 13) continue;
      wall = wall == near_wall ? Ink{near_roof} : wall == near_shade ? Ink{near_roof_dark} : wall;
    }
  }
  // Boulders, from the top of the heap down.
  for (int y = 116, reach = 36; y < 136; y += 5, reach += 6) {
    for (int x = 58 - reach; x < 66 + reach; x += random.between(7, 12)) {
      const int radius = random.between(4, 7);
      const Point at{x, y + random.between(0, 3)};
      disc(island, at, radius, near_timber);
      disc(island, {at.x - 1, at.y - 1}, radius - 1, y == 116 ? near_tree : near_shade);
    }
  }
  return island;
}

/// Something that stands in the water.
struct Mooring {
  Picture (*draw)(Random&);
  std::int16_t x;
  std::int8_t waterline;  ///< Measured from the ground's edge.
};

constexpr auto berths = std::to_array<Mooring>({
    {draw_berth, -130, -80},
    {draw_berth, 290, -80},
    {draw_berth, 760, -80},
    {draw_berth, 1150, -80},
    {draw_distant_freighter, 660, -75},
    {draw_berth, 1540, -80},
    {draw_distant_freighter, 1480, -75},
});

constexpr int island_waterline = lanterns[0].y - lantern.y + island_size.height;
constexpr auto shipping = std::to_array<Mooring>({
    {draw_lighthouse, lanterns[0].x - lantern.x, island_waterline},
    {draw_lighthouse, lanterns[1].x - lantern.x, island_waterline},
    {draw_buoy, 350, -56},
    {draw_freighter, 470, -44},
    {draw_yacht, 770, -52},
    {draw_freighter, 920, -40},
    {draw_tug, 1440, -50},
    {draw_freighter, 1560, -44},
    {draw_yacht, 1900, -54},
});

constexpr auto boats = std::to_array<Mooring>({
    {draw_tug, 10, -16},
    {draw_buoy, 150, -10},
    {draw_yacht, 290, -16},
    {draw_yacht, 350, -9},
    {draw_buoy, 520, -14},
    {draw_tug, 660, -10},
    {draw_yacht, 850, -12},
    {draw_buoy, 980, -9},
    {draw_tug, 1130, -18},
    {draw_yacht, 1310, -10},
    {draw_buoy, 1450, -16},
    {draw_tug, 1580, -11},
    {draw_yacht, 1760, -18},
    {draw_buoy, 1900, -10},
});

/// `widest` is no less than any of the things' widths.
void moor(Segment& segment, std::span<const Mooring> moorings, int widest, Ink reflection) {
  for (const Mooring& mooring : moorings) {
    const std::optional<int> column = segment.column_of(mooring.x, widest);
    if (!column) continue;
    Random random(mooring.x);
    draw_with_reflection(segment.picture, mooring.draw(random), {*column, mooring.waterline - segment.top},
                         reflection);
  }
}

constexpr std::array<SkylineRow, 2> coast_rows{{
    {draw_tower, 9, 11, 30, 44, 4, 260},
    {draw_house, 13, 18, 12, 20, 10, 7},
}};

}  // namespace

void draw_coast(Segment& segment) {
  Picture& land = segment.picture;
  for (int x = 0; x < segment_width; ++x) {
    const int along = segment.left + x;
    const int height =
        22 + (wave(along / 2 + 40) * 16 + wave(along * 11 / 8) * 7 + wave(along * 4) * 2) / 256;
    land.fill({x, land.height() - height, 1, height}, far_wall);
  }
  draw_skyline(segment, coast_rows, 4);
  apply_haze(land, Distance::middle, -16);  // All in mist, but with lights at night.
}

void draw_terminal(Segment& segment) { moor(segment, berths, 334, far_shade); }
void draw_shipping_lane(Segment& segment) { moor(segment, shipping, 208, sea_deep); }
void draw_small_craft(Segment& segment) { moor(segment, boats, 66, sea_deep); }

}  // namespace wingbeat::assets
