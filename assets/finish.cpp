#include "assets/finish.hpp"

#include <array>

#include "assets/ink.hpp"
#include "assets/menu_ink.hpp"
#include "assets/shapes.hpp"

namespace wingbeat::assets {

Picture draw_perch(int height) {
  using namespace ink;
  constexpr int pole = 106;
  Picture perch(perch_width + 24, height);
  perch.fill({pole, 4, 6, height}, brick_dark);
  perch.fill({pole, 4, 2, height}, copper_light);
  perch.fill({pole + 2, 4, 2, height}, copper_dark);
  static constexpr auto parts = std::to_array<Part>({
      {copper_dark, 78, branch_row + 5, 4, 1, {26, 25, 25}},  // brace
      {copper_dark, 4, branch_row, 104, 5},                   // branch
      {copper_light, 6, branch_row, 100, 1},
      {brick_dark, 6, branch_row + 4, 100, 1},
      {copper, 14, branch_row + 2, 9, 1, {4, 70}},
      {verdigris_dark, 0, branch_row + 2, 7, 4},  // leaves
      {verdigris, 1, branch_row - 2, 6, 5},
      {verdigris_light, 2, branch_row - 3, 3, 3},
      {verdigris, 22, branch_row + 5, 5, 3, {3, 44}},
      {verdigris_dark, 24, branch_row + 8, 3, 2, {3, 44}},
      {menu_ink::ribbon, pole + 6, 8, 4, 1, {9, 0, 8, 26}},  // pennant
      {brick_dark, pole + 6, 17, 30, 1, {9, 0, 8, -26}},
      {menu_ink::gold.body, pole + 9, 14, 5, 5},
  });
  draw_parts(perch, {0, 0}, parts);
  disc(perch, {pole + 3, 4}, 4, menu_ink::gold.body);
  disc(perch, {pole + 2, 3}, 2, menu_ink::gold.light);
  return perch;
}

Picture draw_finish_line(int height) {
  constexpr int square = 6;
  Picture line(2 * square + 6, height);
  for (int y = 0; y < height; ++y) {
    const int left = 3 + wave(y * 3) * 3 / 256;
    const int white_at = y / square % 2 * square;
    line.fill({left, y, 2 * square, 1}, menu_ink::teal.body);
    line.fill({left + white_at, y, square, 1}, ink::white);
  }
  return line;
}

}  // namespace wingbeat::assets
