#include "assets/card_pictures.hpp"

#include <array>
#include <span>

#include "assets/ink.hpp"
#include "assets/menu_ink.hpp"
#include "assets/shapes.hpp"

namespace wingbeat::assets {
namespace {

using namespace ink;

constexpr auto rooftops = std::to_array<Part>({
    {far_wall, 0, 24, 7, 10, {4, 39}},
    {far_wall, 2, 20, 3, 4, {2, 26}},
    {near_wall, 5, 28, 8, 6, {3, 33}},
    {near_roof, 8, 25, 2, 1, {3, -3, 2, 6}},
    {near_roof, 41, 25, 2, 1, {3, -3, 2, 6}},
    {brick_dark, 0, 32, 48, 2},
});

constexpr auto sea_view = std::to_array<Part>({
    {sea, 0, 25, 48, 9},
    {sea_glint, 3, 27, 5, 1, {3, 14, 3}},
    {stone_dark, 0, 32, 48, 2},
});

constexpr auto pipes = std::to_array<Part>({
    {outline, 29, 0, 10, 34},
    {copper, 30, 0, 8, 34},
    {copper_light, 31, 0, 2, 34},
    {copper_dark, 36, 0, 2, 34},
    {outline, 27, 5, 14, 5, {2, 0, 18}},
    {copper, 28, 6, 12, 3, {2, 0, 18}},
    {copper_light, 29, 6, 3, 3, {2, 0, 18}},
    {verdigris, 33, 29, 2, 3},
    {sky_3, 27, 10, 14, 13},
});

constexpr auto chimneys = std::to_array<Part>({
    {outline, 21, 21, 10, 13},
    {brick, 22, 22, 8, 12},
    {brick_dark, 22, 25, 8, 1, {3, 0, 6}},
    {outline, 19, 18, 14, 5},
    {stone_light, 20, 19, 12, 3},
    {outline, 36, 0, 10, 10},
    {brick, 37, 0, 8, 9},
    {brick_dark, 37, 1, 8, 1, {3, 0, 6}},
    {outline, 34, 8, 14, 5},
    {stone_light, 35, 9, 12, 3},
});

constexpr auto cranes = std::to_array<Part>({
    {iron, 29, 0, 1, 4, {2, 8}},
    {outline, 26, 3, 15, 8, {2, 0, 20}},
    {menu_ink::ribbon, 27, 4, 13, 6},
    {brick_dark, 29, 5, 1, 4, {4, 9}},
    {verdigris, 27, 24, 13, 6},
    {verdigris_dark, 29, 25, 1, 4, {4, 9}},
    {menu_ink::gold.body, 29, 31, 9, 3},
    // An arrow that points both ways.
    {menu_ink::dark, 44, 11, 1, 12},
    {menu_ink::dark, 44, 10, 1, 1, {3, -2, 2, 4}},
    {menu_ink::dark, 44, 23, 1, 1, {3, -2, -2, 4}},
});

constexpr auto calendar = std::to_array<Part>({
    {menu_ink::dark, 21, 5, 23, 24},
    {menu_ink::white, 22, 6, 21, 22},
    {menu_ink::ribbon, 22, 6, 21, 5},
    {menu_ink::dark, 26, 3, 2, 5, {2, 11}},
    {menu_ink::iron.light, 24, 13, 3, 3, {4, 14}},
    {menu_ink::iron.light, 24, 18, 3, 3, {4, 14}},
    {menu_ink::iron.light, 24, 23, 3, 3, {3, 9}},
    {menu_ink::gold.body, 32, 17, 5, 5},
});

constexpr auto flight_path = std::to_array<Part>({
    {menu_ink::dark, 2, 19, 2, 2, {3, 8, -9}},
    {menu_ink::dark, 15, 9, 2, 2, {2, 5, 3}},
    {menu_ink::dark, 40, 12, 2, 2, {2, 4, -3}},
});

constexpr auto winding_road = std::to_array<Part>({
    {near_tree, 0, 22, 48, 12},
    {near_tree, 24, 21, 24, 1, {8, 12, -7, -12}},
    {near_tree_dark, 0, 30, 48, 4},
    {menu_ink::cream, 3, 28, 3, 2, {7, 30, -11}},
    {menu_ink::dark, 39, 3, 1, 13},
    {menu_ink::ribbon, 40, 3, 6, 5},
});

constexpr auto pencil = std::to_array<Part>({
    {menu_ink::white, 0, 8, 48, 1, {3, 0, 16}},
    {menu_ink::white, 8, 0, 1, 32, {4, 32}},
    {outline, 6, 22, 10, 12},
    {copper, 7, 23, 8, 11},
    {copper_light, 8, 23, 2, 11},
    {menu_ink::dark, 22, 19, 8, 2, {16, 15, -15}},
    {menu_ink::gold.body, 23, 19, 6, 1, {13, 12, -12}},
    {menu_ink::ribbon, 36, 6, 6, 1, {2, 1, -1}},
    {menu_ink::cream, 22, 20, 5, 1, {3, -1, 2, -3}},
    {menu_ink::dark, 20, 23, 2, 1},
});

struct Design {
  std::span<const Part> backdrop;
  std::span<const Part> subject;
  Point bird;
};

/// In the order of `CardPicture`.
constexpr std::array<Design, 8> designs{{{rooftops, pipes, {9, 11}},
                                         {rooftops, chimneys, {6, 7}},
                                         {sea_view, cranes, {8, 12}},
                                         {rooftops, calendar, {5, 11}},
                                         {rooftops, {}, {5, 4}},
                                         {rooftops, flight_path, {26, 12}},
                                         {{}, winding_road, {8, 11}},
                                         {{}, pencil, {5, 7}}}};

}  // namespace

void draw_small_bird(Picture& picture, Point corner, Ink back, Ink breast) {
  const std::array<Ink, 4> inks{outline, back, breast, white};
  stamp(picture, corner, 11,
        "....0000..."
        "...011110.."
        "00011130000"
        "0111122110."
        ".01112220.."
        "0112222220."
        ".00222200.."
        "...0000....",
        inks);
}

Picture draw_card_picture(CardPicture which) {
  const auto [width, height] = card_picture_size;
  Picture picture(width, height);
  picture.fill({0, 0, width, height}, sky_3);
  picture.fill({0, 0, width, 6}, sky_2);
  picture.fill({0, 23, width, height}, sky_5);
  const Design& design = designs[static_cast<std::size_t>(which)];
  draw_parts(picture, {0, 0}, design.backdrop);
  draw_parts(picture, {0, 0}, design.subject);
  draw_small_bird(picture, design.bird, menu_ink::teal.light, menu_ink::copper.light);
  if (which == CardPicture::players) {
    draw_small_bird(picture, {29, 3}, menu_ink::gold.body, menu_ink::copper.light);
    draw_small_bird(picture, {16, 14}, menu_ink::iron.light, menu_ink::ribbon);
    draw_small_bird(picture, {34, 14}, menu_ink::white, menu_ink::silver.body);
  }
  return picture;
}

}  // namespace wingbeat::assets
