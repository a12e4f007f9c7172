#include "present/widgets/digits.hpp"

#include <algorithm>
#include <array>

#include "assets/font.hpp"
#include "assets/menu_ink.hpp"
#include "present/widgets/text.hpp"

namespace wingbeat::present {
namespace {

using assets::Ink;
using assets::Picture;
namespace menu_ink = assets::menu_ink;
using Digits = std::array<Picture, 10>;

Picture draw_digit(int digit, Ink upper, Ink lower) {
  const assets::Glyph& glyph = assets::numeral(digit);
  Picture shape(2 * glyph.width + 2, digit_height);
  draw_large_glyph(shape, glyph, {1, 1}, upper);
  for (int y = digit_height / 2; y < digit_height; ++y)
    std::replace(shape.row(y), shape.row(y) + shape.width(), upper, lower);
  shape.outline(menu_ink::dark);
  Picture raised(shape.width(), digit_height);
  for (int depth = 2; depth >= 0; --depth) raised.draw(shape, {0, depth});
  return raised;
}

Digits draw_digits(Ink upper, Ink lower) {
  Digits digits;
  for (int digit = 0; digit < 10; ++digit) digits[digit] = draw_digit(digit, upper, lower);
  return digits;
}

}  // namespace

void draw_number(Picture& picture, DigitColour colour, std::string_view number, int centre, int top) {
  static const Digits white = draw_digits(menu_ink::white, menu_ink::cream);
  static const Digits gold = draw_digits(menu_ink::gold.light, menu_ink::gold.body);
  const Digits& digits = colour == DigitColour::gold ? gold : white;
  int width = 1;
  for (const char digit : number) width += digits[digit - '0'].width() - 1;
  Point at{centre - width / 2, top};
  for (const char digit : number) {
    picture.draw(digits[digit - '0'], at);
    at.x += digits[digit - '0'].width() - 1;
  }
}

}  // namespace wingbeat::present
