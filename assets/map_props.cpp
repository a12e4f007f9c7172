#include "assets/map_props.hpp"

#include <array>

#include "assets/buildings.hpp"
#include "assets/ink.hpp"
#include "assets/menu_ink.hpp"
#include "assets/shapes.hpp"
#include "assets/vessels.hpp"

namespace wingbeat::assets::map_props {

using namespace ink;

Picture oak(Random& random) {
  const int radius = random.between(6, 8);
  Picture tree(2 * radius + 4, 2 * radius + 4);
  tree.fill({radius + 1, radius, 2, tree.height()}, near_timber);
  const std::array clumps{Point{radius + 2, radius - 2}, Point{radius - 2, radius + 3},
                          Point{radius + 6, radius + 3}};
  for (const Point clump : clumps) disc(tree, clump, radius - 2, near_tree_dark);
  for (const Point clump : clumps) disc(tree, clump - Point{1, 1}, radius - 3, near_tree);
  tree.fill({radius - 1, 2, 3, 1}, accent_light);
  tree.fill({radius - 2, 3, 2, 1}, accent_light);
  return tree;
}

Picture pine(Random& random) {
  Picture tree(13, random.between(18, 24));
  tree.fill({6, 0, 2, tree.height()}, near_timber);
  const Rect crown{0, 0, 13, tree.height() - 2};
  draw_turned_shape(tree, crown, "0243659", near_tree_dark, near_tree_dark);
  for (int y = 1; y < crown.height - 1; ++y) {
    const int width = profile_width("0243659", crown, y);
    if (y % 6 != 0) tree.fill({(crown.width - width) / 2, y, width / 2, 1}, near_tree);
  }
  return tree;
}

Picture cottage(Random& random) { return draw_house(random, {random.between(19, 23) | 1, 22}); }

Picture town_house(Random& random) {
  return draw_house(random, {random.between(19, 25) | 1, random.between(25, 34)});
}

Picture steeple(Random& random) { return draw_tower(random, {15, 54}); }

Picture windmill(Random& /*random*/) {
  static constexpr auto parts = std::to_array<Part>({
      {near_wall, 12, 14, 9, 1, {24, -3, 23, 6}},  // tower
      {near_shade, 18, 14, 3, 1, {24, 1, 23, 2}},
      {near_timber, 14, 32, 4, 6},
      {near_roof, 15, 8, 3, 1, {7, -4, 6, 8}},  // cap
      {near_roof_dark, 11, 15, 11, 1},
      {white, 4, 1, 5, 1, {9, 8, 8}},  // sails
      {white, 16, 17, 5, 1, {9, 8, 8}},
      {white, 28, 2, 1, 5, {9, -8, 8}},
      {white, 12, 14, 1, 5, {9, -8, 8}},
      {near_timber, 3, 0, 2, 1, {27, 26, 26}},
      {near_timber, 28, 0, 2, 1, {27, -26, 26}},
  });
  return picture_of_parts({33, 38}, parts);
}

Picture cornfield(Random& random) {
  Picture field(random.between(28, 40), 17);
  for (int y = 0; y < field.height(); ++y) {
    const int left = (field.height() - y) / 3;
    field.fill({left, y, field.width() - 6, 1}, y % 4 == 0 ? menu_ink::gold.shadow : menu_ink::gold.body);
    for (int x = y % 8; y % 4 == 1 && x < field.width() - 8; x += 3)
      field.fill({left + x, y, 1, 2}, menu_ink::gold.light);
  }
  return field;
}

Picture sheep(Random& /*random*/) {
  static constexpr std::array<Ink, 3> inks{white, stone, iron};
  Picture animal(9, 6);
  stamp(animal, {0, 0}, 9,
        ".0000.22."
        "000000222"
        "0000001.."
        ".11111..."
        ".2...2..."
        ".2...2...",
        inks);
  return animal;
}

Picture pipes(Random& random) {
  Picture pair(22, 26);
  for (const int left : {0, 12}) {
    const int top = random.between(0, 12);
    for (const Rect part : {Rect{left + 1, top, 8, 26}, Rect{left, top, 10, 5}}) {
      pair.fill(part, copper_deep);
      pair.fill(inset(part, 1), copper);
      pair.fill({part.left + 2, part.top + 1, 2, part.height - 2}, copper_shine);
      pair.fill({part.right() - 3, part.top + 1, 2, part.height - 2}, copper_dark);
    }
    pair.fill({left + 5, top + 5, 2, 4}, verdigris);
  }
  return pair;
}

Picture smokestack(Random& /*random*/) {
  static constexpr auto parts = std::to_array<Part>({
      {brick, 3, 18, 7, 1, {32, -1, 31, 2}},
      {brick_dark, 8, 18, 2, 1, {32, 0, 31, 1}},
      {brick_light, 3, 23, 3, 1, {6, 0, 24}},
      {stone_light, 2, 17, 9, 2},
      {brick_deep, 3, 19, 7, 1},
  });
  Picture stack = picture_of_parts({22, 50}, parts);
  for (int puff = 0; puff < 3; ++puff) {
    const Point at{7 + 4 * puff + puff / 2 * 2, 14 - 5 * puff};
    disc(stack, at, 2 + puff, cloud);
    disc(stack, at - Point{1, 1}, 1 + puff, cloud_light);
  }
  return stack;
}

Picture crane(Random& /*random*/) {
  static constexpr auto parts = std::to_array<Part>({
      {iron, 26, 1, 2, 1, {10, -22, 9}},  // stays
      {iron, 27, 1, 2, 1, {10, 9, 9}},
      {menu_ink::gold.shadow, 24, 12, 2, 32, {2, 6}},  // mast
      {menu_ink::gold.body, 26, 0, 2, 12},
      {menu_ink::gold.body, 24, 14, 8, 1, {7, 0, 26}},
      {menu_ink::gold.body, 24, 12, 1, 32},
      {menu_ink::gold.body, 1, 10, 39, 2},  // jib
      {menu_ink::gold.shadow, 1, 12, 39, 1},
      {stone_dark, 34, 13, 6, 5},
      {iron, 8, 13, 1, 11},  // load
      {menu_ink::ribbon, 2, 24, 13, 7},
      {brick_dark, 4, 25, 1, 5, {4, 9}},
      {iron, 21, 43, 14, 3},
  });
  return picture_of_parts({40, 46}, parts);
}

Picture cargo(Random& random) {
  Picture stacks(16 * random.between(1, 2), 14);
  stack_cargo(stacks, random, {0, 0, stacks.width(), stacks.height()});
  return stacks;
}

Picture lighthouse(Random& /*random*/) {
  static constexpr auto parts = std::to_array<Part>({
      {white, 7, 12, 9, 1, {28, -2, 27, 4}},
      {menu_ink::ribbon, 7, 17, 9, 5, {2, -1, 11, 2}},
      {near_shade, 14, 12, 2, 1, {28, 1, 27, 1}},
      {iron, 5, 11, 13, 2},  // lantern
      {iron, 8, 5, 7, 6},
      {menu_ink::gold.light, 9, 6, 5, 4},
      {menu_ink::ribbon, 11, 0, 1, 1, {5, -4, 4, 8}},
      {stone_dark, 3, 39, 17, 1, {6, -3, 5, 6}},  // rock
      {stone, 3, 39, 9, 1, {3, -1, 2, -3}},
      {white, 0, 45, 23, 1},
  });
  return picture_of_parts({23, 46}, parts);
}

Picture dinghy(Random& random) {
  static constexpr auto parts = std::to_array<Part>({
      {white, 8, 1, 1, 1, {14, -6, 13, 6}},
      {near_timber, 9, 0, 1, 16},
      {near_roof, 0, 16, 19, 1, {3, 2, 2, -5}},
      {near_roof_dark, 3, 19, 12, 1},
      {white, 0, 20, 6, 1, {2, 13}},
  });
  Picture boat = picture_of_parts({19, 21}, parts);
  const Ink jib = random.between(0, 1) == 0 ? menu_ink::gold.body : menu_ink::ribbon;
  for (int y = 4; y < 15; ++y) boat.fill({10, y, (y - 2) / 2, 1}, jib);
  return boat;
}

Picture balloon(Random& random) {
  constexpr std::string_view profile = "489998642";
  constexpr Rect envelope{0, 0, 23, 26};
  const menu_ink::Ramp cloth = random.between(0, 1) == 0 ? menu_ink::teal : menu_ink::copper;
  Picture craft(envelope.width, 35);
  for (int y = 0; y < envelope.height; ++y) {
    const int width = profile_width(profile, envelope, y);
    const std::array gores{cloth.light, Ink{white}, cloth.light, menu_ink::cream, cloth.body};
    for (int x = 0; x < width; ++x) craft.set((envelope.width - width) / 2 + x, y, gores[x * 5 / width]);
  }
  for (const int x : {9, 13}) craft.fill({x, 26, 1, 4}, near_timber);
  craft.fill({8, 30, 7, 5}, copper_dark);
  craft.fill({8, 30, 7, 1}, copper_light);
  return craft;
}

}  // namespace wingbeat::assets::map_props
