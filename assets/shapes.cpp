#include "assets/shapes.hpp"

#include <array>

namespace wingbeat::assets {

int half_chord(int radius, int rise) {
  const int square = radius * radius - rise * rise;
  int root = 0;
  for (int bit = 256; bit > 0; bit /= 2) {
    if ((root + bit) * (root + bit) <= square) root += bit;
  }
  return root;
}

void disc(Picture& picture, Point centre, int radius, Ink ink) {
  for (int y = -radius; y < radius; ++y) {
    // In half pixels, to measure through the middle of the row.
    const int half = (half_chord(2 * radius, 2 * y + 1) + 1) / 2;
    picture.fill({centre.x - half, centre.y + y, 2 * half, 1}, ink);
  }
}

void stamp(Picture& picture, Point at, int width, std::string_view art, Ink first) {
  for (int i = 0; const char mark : art) {
    if (mark != '.') picture.set(at.x + i % width, at.y + i / width, static_cast<Ink>(first + mark - '0'));
    ++i;
  }
}

bool dither(int x, int y, int sixteenths) {
  static constexpr std::array<std::uint8_t, 16> bayer{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
  return bayer[(y & 3) * 4 + (x & 3)] < sixteenths;
}

}  // namespace wingbeat::assets
