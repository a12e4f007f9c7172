#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace wingbeat::assets {

/// A one-colour shape up to 16 pixels square. The leftmost pixel of a row is its highest bit.
struct Glyph {
  char16_t code = 0;
  std::uint16_t width = 0;
  std::array<std::uint16_t, 16> rows{};
};

/// Reads text art while compiling. The art is bands of `height` lines; in a band, shapes of '#' and '.' stand
/// side by side with a space between them. Each lands `top` rows down in its glyph.
template <std::size_t count>
consteval std::array<Glyph, count> parse_glyph_sheet(std::string_view art, int height, int top,
                                                     std::u16string_view codes = {}) {
  std::array<Glyph, count> glyphs{};
  std::size_t band_start = 0;
  std::size_t index = 0;
  int row = 0;
  std::uint16_t x = 0;
  for (const char mark : art) {
    if (mark == '#' || mark == '.') {
      Glyph& glyph = glyphs.at(index);
      if (mark == '#') glyph.rows.at(top + row) |= static_cast<std::uint16_t>(0x8000U >> x);
      glyph.width = ++x;
      glyph.code = codes.empty() ? u'\0' : codes.at(index);
    } else if (x > 0) {
      x = 0;
      ++index;
      if (mark != '\n') continue;
      row = (row + 1) % height;
      if (row == 0) band_start = index;
      index = band_start;
    }
  }
  return glyphs;
}

}  // namespace wingbeat::assets
