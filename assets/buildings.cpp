#include "assets/buildings.hpp"

#include <algorithm>
#include <array>

#include "assets/ink.hpp"
#include "assets/shapes.hpp"

namespace wingbeat::assets {
namespace {

/// Narrower houses are too far away to show frames, tiles or glazing bars.
constexpr int detailed_width = 38;

void window(Picture& house, Random& random, Point at, bool detailed) {
  const Ink glass = random.between(0, 4) < 3 ? ink::lamp : ink::near_timber;
  if (!detailed) {
    house.fill({at.x - 1, at.y, 2, 3}, glass);
    return;
  }
  house.fill({at.x - 3, at.y - 1, 7, 9}, glass == ink::lamp ? ink::near_timber : ink::near_shade);
  for (int pane = 0; pane < 4; ++pane)
    house.fill({at.x - 2 + pane % 2 * 3, at.y + pane / 2 * 3, 2, 2 + pane / 2 * 2}, glass);
}

/// Storeys of windows, with or without a timber frame.
void storeys(Picture& house, Random& random, Rect wall, bool timbered) {
  const bool detailed = house.width() >= detailed_width;
  const int bays = std::max(1, wall.width / (detailed ? 11 : 5));
  const int storey = detailed ? 17 : 7;
  for (int y = wall.top; y < wall.top + wall.height; y += storey) {
    if (detailed) house.fill({wall.left, y, wall.width, 1}, timbered ? ink::near_timber : ink::near_shade);
    for (int bay = 0; bay < bays; ++bay) {
      const int left = wall.left + (wall.width - 1) * bay / bays;
      const int right = wall.left + (wall.width - 1) * (bay + 1) / bays;
      window(house, random, {(left + right + 1) / 2, y + 3}, detailed);
      if (!timbered) continue;
      house.fill({left, y, 1, storey}, ink::near_timber);
      house.fill({right, y, 1, storey}, ink::near_timber);
      house.fill({left, y + 10, right - left, 1}, ink::near_timber);
      line(house, {left, y + storey - 1}, {1, -1}, 6, ink::near_timber);
      line(house, {right, y + storey - 1}, {-1, -1}, 6, ink::near_timber);
    }
  }
}

void roof_row(Picture& house, Rect row, Ink tiles) {
  house.fill(row, tiles);
  if (house.width() < detailed_width || row.top % 3 != 0) return;
  for (int x = row.left + row.top % 2 * 2; x < row.left + row.width - 2; x += 4) {
    house.fill({x, row.top, 3, 1}, tiles == ink::near_roof ? ink::near_roof_dark : ink::near_timber);
  }
}

/// The gable faces us and the roof runs off to the right, above a shaded side wall.
void gabled(Picture& house, Random& random, Ink wall, Ink tiles) {
  const bool detailed = house.width() >= detailed_width;
  const int front = (house.width() * 2 / 3) | 1;
  const int side = house.width() - front;
  const Rect gable{0, 3, front, front * random.between(7, 9) / 10};
  const int eaves = gable.top + gable.height;
  const int kind = random.between(0, 4);  // Stepped, bell-shaped, or plain and timbered.
  house.fill({1, eaves, house.width() - 3, house.height()}, ink::near_shade);
  house.fill({1, eaves, front - 2, house.height()}, wall);
  house.fill({front - 1, eaves, side - 1, 2}, ink::near_timber);
  for (int y = 0; y < gable.height; ++y) {
    const int slope = profile_width("09", gable, y);
    if (y > 1) roof_row(house, {front / 2, gable.top + y, slope / 2 + side, 1}, tiles);
    const int step = detailed ? 5 : 3;
    const int width = kind == 0
                          ? profile_width("18", gable, std::min(y / step * step + step, gable.height) - 1)
                      : kind == 1 ? profile_width("134445788", gable, y)
                                  : slope;
    const Rect row{(front - width) / 2, gable.top + y, width, 1};
    const int verge = kind < 2 ? 0 : detailed ? 3 : 1;
    // A coping along the top of each step, or the edge of the roof.
    for (int x = row.left; x < row.left + width && kind < 2; ++x) {
      if (house.at(x, row.top - 1) != wall) house.set(x, row.top - 1, ink::near_roof_dark);
    }
    house.fill(row, ink::near_roof_dark);
    house.fill({row.left + verge, row.top, width - 2 * verge, 1}, wall);
    if (kind < 2 || !detailed || width < 8) continue;
    house.fill({row.left + verge, row.top, 2, 1}, ink::near_shade);
    house.set(front / 2, row.top, ink::near_timber);
    if (y == gable.height / 2) house.fill(row, ink::near_timber);
  }
  window(house, random, {front / 2, eaves - (detailed ? 10 : 4)}, detailed);
  storeys(house, random, {1, eaves, front - 2, house.height()}, detailed && kind >= 2);
  for (int y = eaves + 5; detailed && y < house.height(); y += 17) {
    house.fill({front + side / 2 - 3, y, 3, 6}, ink::near_timber);
  }
}

/// The eaves face us, under a hipped roof with dormers.
void hipped(Picture& house, Random& random, Ink wall, Ink tiles) {
  const bool detailed = house.width() >= detailed_width;
  const Rect roof{0, 5, house.width(), house.width() * 2 / 5};
  const int eaves = roof.top + roof.height;
  house.fill({2, eaves, roof.width - 4, house.height()}, wall);
  storeys(house, random, {2, eaves + 1, roof.width - 4, house.height()},
          detailed && random.between(0, 1) == 0);
  house.fill({2, eaves, roof.width - 4, detailed ? 3 : 1}, ink::near_shade);
  for (int y = 0; y < roof.height; ++y) {
    const int width = profile_width("6789", roof, y);
    const int left = (roof.width - width) / 2;
    roof_row(house, {left, roof.top + y, width, 1}, tiles);
    house.fill({left + width - y / 3 - 1, roof.top + y, y / 3 + 1, 1}, ink::near_roof_dark);
  }
  house.fill({0, eaves - 1, roof.width, 1}, ink::near_timber);
  for (int x = 9; detailed && x < roof.width - 15; x += 15) {
    house.fill({x + 1, eaves - 9, 9, 6}, ink::near_roof_dark);
    house.fill({x + 1, eaves - 10, 7, 6}, wall);
    house.fill({x + 3, eaves - 9, 3, 4}, ink::lamp);
    draw_turned_shape(house, {x, eaves - 14, 9, 4}, "19", ink::near_roof_dark, ink::near_timber);
  }
}

void clock_face(Picture& tower, Point centre, int radius) {
  disc(tower, centre, radius + 1, ink::near_timber);
  disc(tower, centre, radius, ink::lamp);
  line(tower, centre, {0, -1}, radius, ink::near_timber);
  line(tower, centre, {-1, 0}, radius - 1, ink::near_timber);
}

}  // namespace

Picture draw_house(Random& random, Size size) {
  Picture house(size.width, size.height);
  const int stack = size.width >= detailed_width ? 5 : 2;
  const int stack_left = size.width + chimney_mouth.x - stack / 2;
  draw_turned_shape(house, {stack_left, 0, stack, size.width / 2}, "99", ink::near_wall_warm,
                    ink::near_roof_dark);
  house.fill({stack_left - stack / 4, 1, stack + stack / 4 * 2, 1}, ink::near_timber);
  const Ink wall = random.between(0, 2) == 0 ? ink::near_wall_warm : ink::near_wall;
  const Ink tiles = random.between(0, 2) == 0 ? ink::near_slate : ink::near_roof;
  (random.between(0, 3) == 0 ? hipped : gabled)(house, random, wall, tiles);
  return house;
}

Picture draw_tower(Random& random, Size size) {
  struct Top {
    std::string_view profile;
    int tenths_high;  ///< Of the tower's width.
  };
  static constexpr std::array<Top, 4> tops{{
      {"0011223345569", 24},       // spire
      {"000132112479986579", 19},  // onion
      {"0121114677888898", 9},     // dome with a lantern
      {"0012422234579", 17},       // bell-cote
  }};
  const Top& top = tops[size.width > 30 ? 2 : random.between(0, 3)];
  Picture tower(size.width, size.height);
  const int eaves = size.width * top.tenths_high / 10 + 4;
  const int middle = size.width / 2;
  tower.fill({middle, 0, 1, 8}, ink::near_timber);
  tower.fill({middle - 1, 1, 3, 1}, ink::near_timber);
  draw_turned_shape(tower, {0, 4, size.width, eaves - 4}, top.profile, ink::near_slate, ink::near_timber);

  for (int y = eaves / 2; size.width > 30 && y < eaves - 2; ++y) {
    const int half = profile_width(top.profile, {0, 0, size.width, eaves - 4}, y - 4) / 2;
    for (const int rib : {-3, -1, 2})
      tower.set(middle + half * rib / 4, y, rib < 0 ? ink::near_wall : ink::near_slate);
  }

  const int lit = (size.width - 4) * 3 / 4;
  tower.fill({2, eaves, size.width - 4, size.height}, ink::near_shade);
  tower.fill({2, eaves + 1, lit, size.height}, ink::near_wall);
  const int openings = std::max(1, lit / 6);
  for (int y = eaves + 3, stage = 0; y < size.height; y += 19, ++stage) {
    if (stage == 1 && size.width > 18 && size.width <= 30) {
      clock_face(tower, {2 + lit / 2, y + 5}, 5);
    } else {
      for (int i = 0; i < openings; ++i) {
        arch(tower, {1 + lit * (2 * i + 1) / (2 * openings), y, 3, 9},
             stage == 0 ? ink::lamp : ink::near_timber);
      }
    }
    tower.fill({1, y + 13, size.width - 2, 2}, ink::near_shade);
    tower.fill({1, y + 13, lit + 1, 1}, ink::near_wall);
  }
  return tower;
}

Picture draw_tree(Random& random, Size size) {
  Picture tree(size.width, size.height);
  // Clumps of leaves, from the bottom right up. Those towards the light have more of their tops lit.
  const int radius = size.width / 9 + 2;
  const Rect crown{0, 0, size.width - 2 * radius - 2, size.width};
  for (int y = size.height; y >= 0; y -= radius - 1) {
    const int width = profile_width("268999", crown, std::min(y, crown.height - 1));
    for (int x = width - y % 2 * 3; x >= 0; x -= radius + 1) {
      const Point at{(size.width - width) / 2 + x + random.between(-1, 1), y + radius + random.between(0, 3)};
      const int gloom = (x * 3 + y * 2 + random.between(0, size.width)) / (size.width * 5 / 4);
      disc(tree, at, radius, ink::near_tree_dark);
      disc(tree, {at.x - (gloom == 0 ? 0 : 1), at.y - (gloom == 0 ? 0 : 1)}, radius - gloom * gloom / 2,
           ink::near_tree);
    }
  }
  return tree;
}

}  // namespace wingbeat::assets
