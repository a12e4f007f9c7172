#include "assets/vessels.hpp"

#include <array>

#include "assets/ink.hpp"
#include "assets/shapes.hpp"

namespace wingbeat::assets {
namespace {

using namespace ink;

constexpr auto freighter = std::to_array<Part>({
    {near_roof, 10, 15, 11, 20},  // funnel
    {near_roof_dark, 18, 15, 3, 20},
    {near_wall, 10, 19, 8, 3},
    {near_timber, 10, 13, 11, 2},
    {near_timber, 33, 0, 1, 10},  // radar mast
    {near_timber, 31, 2, 5, 1, {2, -1, 4, 2}},
    {near_shade, 7, 34, 38, 14},  // deckhouse
    {near_shade, 24, 10, 21, 26},
    {near_wall, 7, 34, 18, 14},
    {near_wall, 24, 10, 16, 38},
    {near_wall, 21, 9, 27, 6},
    {near_timber, 23, 11, 24, 2},  // bridge
    {lamp, 24, 11, 3, 2, {6, 20}},
    {near_shade, 24, 15, 21, 1, {5, 0, 24}},
    {near_timber, 26, 18, 2, 2, {5, 0, 24}},
    {lamp, 31, 18, 2, 2, {5, 0, 24}},
    {lamp, 36, 18, 2, 2, {3, 0, 24}},
    {near_roof, 9, 40, 11, 3},    // lifeboat
    {near_wall, 190, 26, 1, 18},  // foremast
    {lamp, 189, 26, 3, 2},
    {near_slate, 176, 43, 28, 1, {5, -4, 4, 1}},  // hull
    {near_slate, 0, 48, 201, 1, {16, 5, 15, -17}},
    {near_timber, 3, 57, 191, 1, {4, 1, 3, -3}},
    {near_roof_dark, 4, 61, 191, 3},
    {near_wall, 0, 48, 176, 1},
    {near_wall, 176, 43, 28, 1},
    {lamp, 12, 52, 2, 1, {6, 30}},
});

constexpr auto tug = std::to_array<Part>({
    {near_timber, 37, 0, 1, 14},  // mast
    {near_timber, 34, 4, 7, 1},
    {lamp, 36, 0, 3, 2},
    {near_wall_warm, 19, 11, 7, 14},  // funnel
    {near_roof_dark, 24, 11, 2, 14},
    {near_timber, 19, 10, 7, 3},
    {near_shade, 16, 23, 31, 9},  // cabin and wheelhouse
    {near_wall, 16, 23, 26, 9},
    {near_shade, 30, 13, 16, 10},
    {near_wall, 30, 13, 12, 10},
    {near_roof_dark, 28, 12, 20, 2},
    {lamp, 32, 16, 3, 4, {3, 9}},
    {near_timber, 20, 26, 2, 2, {4, 17}},
    {near_timber, 6, 28, 4, 4},                   // towing post
    {near_roof, 50, 27, 12, 1, {5, -16, 4, 15}},  // hull
    {near_roof, 0, 32, 61, 1, {9, 3, 8, -8}},
    {near_roof_dark, 2, 38, 56, 1, {4, 2, 3, -5}},
    {near_wall, 0, 32, 60, 1},
    {near_timber, 9, 34, 5, 3, {4, 36}},  // tyres
    {near_timber, 10, 33, 3, 5, {4, 36}},
    {sea_glint, 0, 41, 9, 1, {2, 53}},  // foam
});

constexpr auto yacht = std::to_array<Part>({
    {near_wall, 21, 4, 1, 1, {42, -18, 41, 18}},  // mainsail
    {near_wall_warm, 21, 10, 1, 1, {36, -4, 35, 4}},
    {near_roof, 10, 29, 12, 1, {3, -1, 2, 1}},
    {near_wall, 24, 9, 1, 1, {38, 0, 37, 15}},  // jib
    {near_shade, 24, 12, 1, 1, {35, 0, 34, 2}},
    {near_timber, 22, 0, 1, 50},
    {near_timber, 2, 46, 20, 1},
    {near_roof, 17, 0, 5, 1, {2, 2, 1, -2}},  // pennant
    {near_wall_warm, 13, 48, 16, 2},
    {lamp, 16, 49, 2, 1, {3, 8}},
    {near_wall, 1, 50, 42, 1, {5, 3, 4, -10}},  // hull
    {near_slate, 3, 53, 35, 1, {3, 2, 2, -5}},
});

constexpr auto buoy = std::to_array<Part>({
    {near_roof, 4, 3, 3, 1, {12, -2, 11, 4}},
    {near_wall, 3, 7, 5, 3},
    {near_roof_dark, 6, 3, 1, 1, {12, 1, 11, 1}},
    {near_roof_dark, 0, 15, 11, 3},
    {near_roof, 0, 15, 7, 1},
    {lamp, 4, 0, 3, 3},
});

}  // namespace

void stack_cargo(Picture& picture, Random& random, Rect hold) {
  struct Paint {
    Ink lit;
    Ink shaded;
  };
  static constexpr std::array<Paint, 5> paints{{{near_roof, near_roof_dark},
                                                {near_slate, near_timber},
                                                {near_wall_warm, near_roof},
                                                {near_tree, near_tree_dark},
                                                {near_wall, near_shade}}};
  constexpr Size box{16, 7};
  for (int x = hold.left; x + box.width <= hold.left + hold.width; x += box.width) {
    const int most = hold.height / box.height;
    for (int tier = random.between(most / 2, most); tier > 0; --tier) {
      const Paint paint = paints[random.between(0, paints.size() - 1)];
      const int y = hold.top + hold.height - tier * box.height;
      picture.fill({x, y, box.width, box.height}, paint.shaded);
      picture.fill({x, y, box.width - 1, box.height - 1}, paint.lit);
      for (int rib = 2; rib < box.width - 2; rib += 3) picture.fill({x + rib, y + 2, 1, 3}, paint.shaded);
    }
  }
}

Picture draw_freighter(Random& random) {
  Picture ship = picture_of_parts({204, 64}, freighter);
  stack_cargo(ship, random, {47, 20, 128, 28});
  return ship;
}

Picture draw_tug(Random& /*random*/) { return picture_of_parts({62, 42}, tug); }
Picture draw_yacht(Random& /*random*/) { return picture_of_parts({44, 56}, yacht); }
Picture draw_buoy(Random& /*random*/) { return picture_of_parts({11, 18}, buoy); }

}  // namespace wingbeat::assets
