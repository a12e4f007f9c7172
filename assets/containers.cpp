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

/// `paint` is the darkest ink of a ramp of three, and `line` picks the mark.
void container(Picture& half, int top, Ink paint, int line, Random& random) {
  const Ink dark = paint;
  const Ink plain = paint + 1;
  const Ink light = paint + 2;
  const Rect side{1, top, box.width, box.height};
  half.fill(side, plain);
  for (int x = 5; x < box.width - 3; x += 4) {
    half.fill({x, top + 4, 1, box.height - 7}, dark);
    half.fill({x + 1, top + 5, 1, box.height - 8}, x < 36 ? light : plain);
  }
  half.fill({4, top + 3, box.width - 6, 1}, dark);
  half.fill({1, top, box.width, 1}, light);
  half.fill({1, top, 1, box.height}, light);
  half.fill({box.width - 1, top + 1, 2, box.height - 1}, dark);
  half.fill({1, top + box.height - 1, box.width, 1}, dark);
  for (const int pocket : {13, 33}) half.fill({pocket, top + box.height - 3, 6, 2}, ink::iron);

  const Point mark{random.between(2, 7) * 4 - 1, top + 10};
  half.fill({mark.x - 2, mark.y - 2, 16, 11}, plain);
  stamp(half, mark, 13, marks[line % marks.size()], ink::white);
  for (const int x : {1, box.width - 3}) {
    for (const int y : {top, top + box.height - 3}) stamp(half, {x, y}, 4, "222220012111", ink::iron_dark);
  }
}

/// A beam in warning stripes.
void beam(Picture& half, int top) {
  half.fill({1, top, box.width, 8}, ink::trim);
  half.fill({1, top, box.width, 1}, ink::trim_light);
  half.fill({1, top + 7, box.width, 1}, ink::trim_dark);
  for (int x = 2; x < box.width - 6; x += 10) {
    for (int y = 1; y < 7; ++y) half.fill({x + 6 - y, top + y, 4, 1}, ink::iron_dark);
  }
}

/// The spreader that grips the load, and two pulleys with the cables that run round them.
void hoist(Picture& half, int bottom) {
  const int axle = bottom - 21;
  beam(half, bottom - 8);
  for (const int x : {13, 39}) {
    for (const int cable : {x - 8, x + 6}) {
      half.fill({cable, 0, 2, axle}, ink::iron_light);
      for (int y = 0; y < axle; y += 3) half.set(cable + y % 2, y, ink::stone_light);
    }
    disc(half, {x, axle}, 8, ink::iron_light);
    disc(half, {x, axle}, 6, ink::iron);
    lathe(half, {x - 8, axle - 3, 16, 15}, "2469", ink::trim, ink::trim_dark);
    stamp(half, {x - 1, axle - 1}, 2, "2100", ink::iron_dark);
  }
  half.fill({13, bottom - 14, 26, 5}, ink::trim_dark);
  half.fill({13, bottom - 14, 26, 1}, ink::trim);
}

/// A platform on scissors, between two guide rails.
void lift(Picture& half, int top) {
  constexpr int stage = 34;
  beam(half, top);
  for (int y = top + 9; y < obstacle_length; ++y) {
    const int reach = (y - top - 9) % stage;
    half.fill({40 - reach, y, 5, 1}, ink::trim_dark);
    half.fill({7 + reach, y, 5, 1}, ink::trim);
    half.set(11 + reach, y, ink::trim_light);
    if (reach == stage / 2 + 2) stamp(half, {25, y - 3}, 2, "2100", ink::iron_dark);
  }
  for (const int x : {5, 43}) {
    half.fill({x, top + 9, 4, obstacle_length}, ink::iron);
    half.fill({x, top + 11, 2, obstacle_length}, ink::iron_light);
  }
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
