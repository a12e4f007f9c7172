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
    {draw_tower, 9, 13, 66, 94, 8, 70},
    {draw_house, 13, 20, 40, 50, 6, 3},
    {draw_house, 13, 20, 26, 34, 8, 0},
}};
constexpr std::array<Row, 5> middle_rows{{
    {draw_tower, 39, 45, 124, 136, 0, 560},
    {draw_tower, 17, 27, 120, 158, 8, 130},
    {draw_house, 22, 34, 54, 68, 10, 6},
    {draw_tree, 16, 24, 44, 58, 8, 70},
    {draw_house, 24, 36, 38, 52, 6, 0},
}};
constexpr std::array<Row, 4> nearby_rows{{
    {draw_tree, 30, 44, 60, 84, 6, 120},
    {draw_house, 44, 60, 60, 84, 8, 12},
    {draw_tree, 28, 40, 26, 46, 0, 110},
    {draw_house, 46, 62, 26, 40, 0, 100},
}};

Chimneys build(Picture& strip, std::span<const Row> rows, Random random) {
  Chimneys chimneys{};
  for (const Row& row : rows) {
    const int start = random.between(0, 200);
    for (int x = start; x < start + strip_width - row.spacing / 2;) {
      const Size size{random.between(row.min_width, row.max_width) | 1,
                      random.between(row.min_height, row.max_height) + wave(x * 3 / 8) * row.swell / 256};
      const Point at{x, strip.height() - size.height};
      draw_around(strip, row.draw(random, size), at);
      const Point mouth{along_strip(x + size.width + chimney_mouth.x), at.y + chimney_mouth.y};
      Point& tallest = chimneys[mouth.x * chimneys.size() / strip_width];
      if (row.draw == draw_house && (tallest.y == 0 || mouth.y < tallest.y)) tallest = mouth;
      x += size.width - 3 + random.between(row.spacing / 2, row.spacing * 3 / 2);
    }
  }
  return chimneys;
}

/// For each of the near layer's inks, from `lamp` on, the one that stands in for it further off.
using Swaps = std::array<Ink, ink::near_tree - ink::lamp + 1>;

constexpr Swaps swaps(std::string_view digits, Ink first) {
  Swaps inks{};
  for (int i = 0; Ink & ink : inks) ink = static_cast<Ink>(first + digits[i++] - '0');
  return inks;
}

// The digits count along the inks from `middle_roof`.
constexpr Swaps middle_inks = swaps("3001112201", ink::middle_roof);
constexpr Swaps misted_middle_inks = swaps("3111142214", ink::middle_roof);
constexpr Swaps far_inks = swaps("5444445544", ink::middle_roof);
constexpr Swaps misted_far_inks = swaps("5555555555", ink::middle_roof);

/// Recolours a layer. Mist gathers from row `mist_top` down, so that the layer in front stands clear of it.
void flatten(Picture& strip, const Swaps& clear, const Swaps& misted, int mist_top) {
  for (int y = 0; y < strip.height(); ++y) {
    Ink* inks = strip.row(y);
    for (int phase = 0; phase < 4; ++phase) {
      const Ink* swap = (dither(phase, y, y - mist_top) ? misted : clear).data();
      for (int x = phase; x < strip_width; x += 4) {
        const auto index = static_cast<unsigned>(inks[x] - ink::lamp);
        if (index < Swaps{}.size()) inks[x] = swap[index];
      }
    }
  }
}

int hill_top(int x) {
  return 44 + (wave(x * 3 / 8 + 150) * 13 + wave(x * 7 / 8) * 8 + wave(x * 2) * 2) / 256;
}

void windmill(Picture& strip, int x) {
  constexpr std::string_view sails =
      "..0.........0.."
      ".000.......000."
      "00000.....000.."
      "..0000...0000.."
      "....000.000...."
      "......000......"
      "......000......"
      "....0000000...."
      "..00000000000.."
      "..000.000.00000"
      ".000..000..000."
      "..0.........0..";
  const int hub = hill_top(x) - 13;
  lathe(strip, {x - 4, hub, 9, 17}, "3579", ink::far_hill, ink::far_hill);
  stamp(strip, {x - 7, hub - 6}, 15, sails, ink::far_hill);
}

void countryside(Picture& strip) {
  Random random(10);
  for (int x = 0; x < strip_width; ++x) {
    line(strip, {x, hill_top(x)}, {0, 1}, 80 - hill_top(x), ink::far_hill);
    if (x % 4 != 2 || wave(x * 9 / 8) < random.between(0, 200)) continue;
    const int height = random.between(6, 10);
    lathe(strip, {x - 3, hill_top(x) - height + 3, 7, height}, "069", ink::far_hill, ink::far_hill);
  }
  strip.fill({0, 80, strip_width, strip.height()}, ink::far_wall);
  for (const int x : {230, 900, 1530}) windmill(strip, x);
}

}  // namespace

Town draw_town() {
  Town town{{strip_width, 108}, {strip_width, 166}, {strip_width, 94}, {}};
  countryside(town.distant);
  build(town.distant, distant_rows, Random(1));
  flatten(town.distant, far_inks, misted_far_inks, 84);

  town.middle.fill({0, town.middle.height() - 30, strip_width, 30}, ink::near_shade);
  build(town.middle, middle_rows, Random(2));
  flatten(town.middle, middle_inks, misted_middle_inks, 124);

  town.nearby.fill({0, town.nearby.height() - 30, strip_width, 30}, ink::near_tree_dark);
  for (int x = 8; x < strip_width; x += 16)
    disc(town.nearby, {x, town.nearby.height() - 28 - x * x % 5}, 8, ink::near_tree_dark);
  town.smoking_chimneys = build(town.nearby, nearby_rows, Random(3));
  return town;
}

}  // namespace wingbeat::assets
