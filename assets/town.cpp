#include "assets/town.hpp"

#include <string_view>

#include "assets/buildings.hpp"
#include "assets/ink.hpp"
#include "assets/shapes.hpp"
#include "assets/skyline.hpp"

namespace wingbeat::assets {
namespace {

// From back to front.
constexpr std::array<SkylineRow, 3> distant_rows{{
    {draw_tower, 9, 13, 66, 94, 8, 70},
    {draw_house, 13, 20, 40, 50, 6, 3},
    {draw_house, 13, 20, 26, 34, 8, 0},
}};
constexpr std::array<SkylineRow, 5> middle_rows{{
    {draw_tower, 39, 45, 124, 136, 0, 560},
    {draw_tower, 17, 27, 120, 158, 8, 130},
    {draw_house, 22, 34, 54, 68, 10, 6},
    {draw_tree, 16, 24, 44, 58, 8, 70},
    {draw_house, 24, 36, 38, 52, 6, 0},
}};
constexpr std::array<SkylineRow, 4> nearby_rows{{
    {draw_tree, 30, 44, 60, 84, 6, 120},
    {draw_house, 44, 60, 60, 84, 8, 12},
    {draw_tree, 28, 40, 26, 46, 0, 110},
    {draw_house, 46, 62, 26, 40, 0, 100},
}};

constexpr int nearby_seed = 3;

int hill_top(int x) {
  return 44 + (wave(x * 3 / 8 + 150) * 13 + wave(x * 7 / 8) * 8 + wave(x * 2) * 2) / 256;
}

void windmill(Picture& land, int x, int ground) {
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
  const int hub = ground - 13;
  draw_turned_shape(land, {x - 4, hub, 9, 17}, "3579", ink::far_hill, ink::far_hill);
  stamp(land, {x - 7, hub - 6}, 15, sails, ink::far_hill);
}

void countryside(Segment& segment) {
  Picture& land = segment.picture;
  for (int x = -4; x < segment_width + 4; ++x) {
    const int along = along_strip(segment.left + x);
    const int ground = hill_top(along);
    land.fill({x, ground, 1, 80 - ground}, ink::far_hill);
    if (along % 4 != 2) continue;
    Random random(10, along);
    if (wave(along * 9 / 8) < random.between(0, 200)) continue;
    const int height = random.between(6, 10);
    draw_turned_shape(land, {x - 3, ground - height + 3, 7, height}, "069", ink::far_hill, ink::far_hill);
  }
  land.fill({0, 80, segment_width, land.height()}, ink::far_wall);
  for (const int x : {230, 900, 1510}) windmill(land, x - segment.left, hill_top(x));
}

Chimneys find_chimneys() {
  Chimneys chimneys{};
  for_each_building(nearby_rows, nearby_seed, [&](const SkylineRow& row, int x, Size size) {
    const Point mouth{along_strip(x + size.width + chimney_mouth.x), chimney_mouth.y - size.height};
    Point& tallest = chimneys[mouth.x * chimneys.size() / strip_width];
    if (row.draw == draw_house && mouth.y < tallest.y) tallest = mouth;
  });
  return chimneys;
}

}  // namespace

void draw_distant_town(Segment& segment) {
  countryside(segment);
  draw_skyline(segment, distant_rows, 1);
  apply_haze(segment.picture, Distance::far, 84);
}

void draw_middle_town(Segment& segment) {
  segment.picture.fill({0, middle_town.height - 30, segment_width, 30}, ink::near_shade);
  draw_skyline(segment, middle_rows, 2);
  apply_haze(segment.picture, Distance::middle, 124);
}

void draw_nearby_town(Segment& segment) {
  constexpr int hedge = nearby_town.height - 30;
  segment.picture.fill({0, hedge, segment_width, 30}, ink::near_tree_dark);
  for (int x = 8; x < segment_width; x += 16)
    disc(segment.picture, {x, hedge + 2 - (segment.left + x) % strip_width % 5}, 8, ink::near_tree_dark);
  draw_skyline(segment, nearby_rows, nearby_seed);
}

const Chimneys& smoking_chimneys() {
  static const Chimneys found = find_chimneys();
  return found;
}

}  // namespace wingbeat::assets
