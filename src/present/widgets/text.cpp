#include "present/widgets/text.hpp"

#include <bit>
#include <cstdint>

namespace wingbeat::present {
namespace {

using assets::Glyph;

bool inked(const Glyph& glyph, int x, int y) {
  return x >= 0 && x < 16 && y >= 0 && y < 16 && (glyph.rows[y] & (0x8000U >> x)) != 0;
}

}  // namespace

void draw_glyph(assets::Picture& picture, const Glyph& glyph, Point at, assets::Ink ink) {
  for (int y = 0; y < text_height; ++y) {
    for (std::uint16_t row = glyph.rows[y]; row != 0; row &= static_cast<std::uint16_t>(row - 1))
      picture.set(at.x + 15 - std::countr_zero(row), at.y + y, ink);
  }
}

void draw_text(assets::Picture& picture, std::string_view text, Point at, assets::Ink ink) {
  for (std::string_view rest = text; !rest.empty();) {
    const Glyph* glyph = text::take_glyph(rest);
    if (glyph) draw_glyph(picture, *glyph, at, ink);
    at.x += text::advance_of(glyph);
  }
}

void draw_large_glyph(assets::Picture& picture, const Glyph& glyph, Point at, assets::Ink ink) {
  for (int y = 0; y < 2 * text_height; ++y) {
    for (int x = 0; x < 2 * glyph.width; ++x) {
      const int dx = x % 2 == 0 ? -1 : 1;
      const int dy = y % 2 == 0 ? -1 : 1;
      const auto near = [&](int right, int down) { return inked(glyph, x / 2 + right, y / 2 + down); };
      // A quarter of a pixel follows the two neighbours that it touches, where they form a slope. Thin
      // strokes and square inner corners stay as they are.
      const bool own = near(0, 0);
      const bool slope = near(dx, 0) != own && near(0, dy) != own && near(-dx, 0) == own &&
                         near(0, -dy) == own && (own || !near(dx, dy) || !near(dx, -dy) || !near(-dx, dy));
      if (own != slope) picture.set(at.x + x, at.y + y, ink);
    }
  }
}

void draw_large_text(assets::Picture& picture, std::string_view text, Point at, assets::Ink ink) {
  for (std::string_view rest = text; !rest.empty();) {
    const Glyph* glyph = text::take_glyph(rest);
    if (glyph) draw_large_glyph(picture, *glyph, at, ink);
    at.x += 2 * text::advance_of(glyph);
  }
}

void draw_edged_glyph(assets::Picture& picture, const Glyph& glyph, Point at, assets::Ink ink,
                      assets::Ink edge, decltype(draw_glyph) draw) {
  for (int side = 0; side < 9; ++side) draw(picture, glyph, at + Point{side % 3 - 1, side / 3 - 1}, edge);
  draw(picture, glyph, at, ink);
}

}  // namespace wingbeat::present
