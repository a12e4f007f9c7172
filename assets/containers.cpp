#include "assets/containers.hpp"

#include <array>
#include <string_view>

#include "assets/atlas.hpp"
#include "assets/ink.hpp"
#include "assets/shapes.hpp"

namespace wingbeat::assets {
namespace {

constexpr Size box{obstacle_width - 2, 29};
/// Both containers, with the outline above, between and below them.
constexpr int load_height = 2 * box.height + 3;

/// The shipping lines' marks: a star, a wave and a wing.
constexpr std::array<std::string_view, 3> marks{
    "...0........."
    "..000...00000"
    "0000000......"
    ".00000..00000"
    "..000........"
    ".00.00..000.."
    ".0...0.......",
    ".000....000.."
    "00000..00000."
    "0..000000..00"
    "............."
    ".000....000.."
    "00000..00000."
    "0..000000..00",
    "0000000000..."
    "........000.."
    "..000000.000."
    "..........000"
    "....0000.000."
    "........000.."
    ".....00000..."};

constexpr auto side = std::to_array<Part>({
    {middle_tone, 1, 0, box.width, box.height},
    {dark_tone, 5, 4, 1, 22, {11, 40}},  // corrugation
    {light_tone, 6, 5, 1, 21, {8, 28}},
    {dark_tone, 4, 3, 44, 1},
    {light_tone, 1, 0, box.width, 1},  // frame
    {light_tone, 1, 0, 1, box.height},
    {dark_tone, 49, 1, 2, 28},
    {dark_tone, 1, 28, box.width, 1},
});

constexpr auto fittings = std::to_array<Part>({
    {ink::iron, 13, 26, 6, 2, {2, 20}},      // pockets for a fork lift
    {ink::iron_light, 1, 0, 4, 3, {2, 46}},  // corner castings
    {ink::iron_light, 1, 26, 4, 3, {2, 46}},
    {ink::iron_dark, 2, 1, 2, 1, {2, 46}},
    {ink::iron_dark, 2, 27, 2, 1, {2, 46}},
});

constexpr int beam_height = 8;
constexpr auto beam = std::to_array<Part>({
    {ink::trim, 1, 0, box.width, beam_height},
    {ink::trim_light, 1, 0, box.width, 1},
    {ink::trim_dark, 1, 7, box.width, 1},
    {ink::iron_dark, 6, 1, 4, 2, {5, 40}},  // warning stripes
    {ink::iron_dark, 5, 3, 4, 2, {5, 40}},
    {ink::iron_dark, 4, 5, 4, 2, {5, 40}},
});

/// One stage of a lift's scissors, between two guide rails.
constexpr int stage_height = 34;
constexpr auto stage = std::to_array<Part>({
    {ink::trim_dark, 40, 0, 5, 1, {stage_height, -33, 33}},
    {ink::trim, 7, 0, 5, 1, {stage_height, 33, 33}},
    {ink::trim_light, 11, 0, 1, 1, {stage_height, 33, 33}},
    {ink::iron, 25, 16, 2, 2},
    {ink::iron, 5, 0, 4, stage_height, {2, 38}},
    {ink::iron_light, 5, 0, 2, stage_height, {2, 38}},
});

/// `paint` is the darkest ink of a ramp of three, and `line` picks the mark.
void container(Picture& half, int top, Ink paint, int line, Random& random) {
  draw_parts(half, {0, top}, side, paint);
  draw_parts(half, {0, top}, fittings);
  const Point mark{random.between(2, 7) * 4 - 1, top + 10};
  half.fill({mark.x - 2, mark.y - 2, 16, 11}, paint + middle_tone);
  stamp(half, mark, 13, marks[line % marks.size()], ink::white);
}

/// The spreader that grips the load, and two pulleys with the cables that run round them.
void hoist(Picture& half, int bottom) {
  const int axle = bottom - 21;
  draw_parts(half, {0, bottom - beam_height}, beam);
  for (const int x : {13, 39}) {
    for (const int cable : {x - 8, x + 6}) {
      half.fill({cable, 0, 2, axle}, ink::iron_light);
      for (int y = 0; y < axle; y += 3) half.set(cable + y % 2, y, ink::stone_light);
    }
    disc(half, {x, axle}, 8, ink::iron_light);
    disc(half, {x, axle}, 6, ink::iron);
    draw_turned_shape(half, {x - 8, axle - 3, 16, 15}, "2469", ink::trim, ink::trim_dark);
    half.fill({x - 1, axle - 1, 2, 2}, ink::iron);
  }
  half.fill({13, bottom - 14, 26, 5}, ink::trim_dark);
}

void lift(Picture& half, int top) {
  draw_parts(half, {0, top}, beam);
  for (int y = top + beam_height + 1; y < obstacle_length; y += stage_height) draw_parts(half, {0, y}, stage);
}

}  // namespace

void paint_containers(Picture& half, bool upper, Random& random) {
  const int top = upper ? obstacle_length - load_height : 0;
  (upper ? hoist : lift)(half, upper ? top : load_height);
  const int line = random.between(0, 5);
  const bool body_on_top = line % 2 == 0;
  container(half, top + 1, body_on_top ? ink::body_dark : ink::accent_dark, line, random);
  container(half, top + box.height + 2, body_on_top ? ink::accent_dark : ink::body_dark, line + 1, random);
}

}  // namespace wingbeat::assets
