#include "assets/town.hpp"

#include <string_view>

#include "assets/buildings.hpp"
#include "assets/ink.hpp"
#include "assets/shapes.hpp"
#include "assets/strip.hpp"

namespace wingbeat::assets {
namespace {

/// Things of one kind, side by side along a strip.
struct Row {
  Picture (*draw)(Random&, Size);
  std::uint8_t min_width;
  std::uint8_t max_width;
  std::uint8_t min_height;
  std::uint8_t max_height;
  std::uint8_t swell;     ///< How far the land lifts and lowers them.
  std::uint16_t spacing;  ///< The mean gap between them.
};

// From back to front.
constexpr std::array<Row, 3> distant_rows{{
    {draw_tower, 9, 13, 62, 84, 14, 90},
    {draw_house, 13, 20, 40, 48, 14, 4},
    {draw_house, 13, 20, 26, 34, 8, 0},
}};
constexpr std::array<Row, 5> middle_rows{{
    {draw_tower, 41, 49, 112, 124, 0, 560},
    {draw_tower, 17, 27, 112, 156, 8, 130},
    {draw_house, 22, 34, 58, 74, 10, 3},
    {draw_tree, 16, 24, 44, 58, 8, 70},
    {draw_house, 24, 36, 38, 52, 6, 0},
}};
constexpr std::array<Row, 4> nearby_rows{{
    {draw_tree, 30, 44, 60, 84, 6, 120},
    {draw_house, 44, 60, 60, 84, 8, 12},
    {draw_tree, 28, 40, 26, 46, 0, 110},
    {draw_house, 46, 62, 26, 40, 0, 100},
}};

void build(Picture& strip, std::span<const Row> rows, Random random, std::vector<Point>* chimneys) {
  for (const Row& row : rows) {
    const int start = random.between(0, 200);
    for (int x = start; x < start + strip_width - row.spacing / 2;) {
      const Size size{random.between(row.min_width, row.max_width) | 1,
                      random.between(row.min_height, row.max_height) + wave(x * 3 / 8) * row.swell / 256};
      const Point at{x, strip.height() - size.height};
      draw_around(strip, row.draw(random, size), at);
      if (chimneys != nullptr && row.draw == draw_house && size.height > 74) {
        chimneys->push_back({x + size.width + chimney_mouth.x - 2, at.y + chimney_mouth.y});
      }
      x += size.width - 3 + random.between(row.spacing / 2, row.spacing * 3 / 2);
    }
  }
}

/// Swaps the near layer's inks, from `lamp` on, for the few of a layer further off.
void flatten(Picture& strip, std::string_view swaps, Ink first) {
  Ink* inks = strip.row(0);
  for (int i = strip.width() * strip.height() - 1; i >= 0; --i) {
    if (inks[i] >= ink::lamp && inks[i] <= ink::near_tree) {
      inks[i] = static_cast<Ink>(first + swaps[inks[i] - ink::lamp] - '0');
    }
  }
}

void hills(Picture& strip) {
  for (int x = 0; x < strip_width; ++x) {
    const int top = 38 + (wave(x * 3 / 8 + 90) * 18 + wave(x * 7 / 8) * 9 + wave(x * 17 / 8) * 3) / 256;
    line(strip, {x, top}, {0, 1}, strip.height() - top, ink::far_hill);
  }
}

}  // namespace

Town draw_town() {
  Town town{{strip_width, 104}, {strip_width, 166}, {strip_width, 94}, {}};
  hills(town.distant);
  build(town.distant, distant_rows, Random(1), nullptr);
  flatten(town.distant, "1000001100", ink::far_shade);

  town.middle.fill({0, town.middle.height() - 30, strip_width, 30}, ink::middle_shade);
  build(town.middle, middle_rows, Random(2), nullptr);
  flatten(town.middle, "3001112201", ink::middle_roof);

  town.nearby.fill({0, town.nearby.height() - 30, strip_width, 30}, ink::near_tree_dark);
  build(town.nearby, nearby_rows, Random(3), &town.smoking_chimneys);
  return town;
}

}  // namespace wingbeat::assets
