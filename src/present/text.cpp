#include "present/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "assets/font.hpp"

namespace wingbeat::present {
namespace {

using assets::Glyph;

constexpr auto borrowed_glyphs = std::to_array<Glyph>({
#include "borrowed_glyphs.inc"
});

int advance_of(const Glyph* glyph) {
  // Full-width glyphs bring their own spacing.
  return glyph ? glyph->width + (glyph->width == 16 ? 0 : 1) : 0;
}

bool inked(const Glyph& glyph, int x, int y) {
  return x >= 0 && x < 16 && y >= 0 && y < 16 && (glyph.rows[y] & (0x8000U >> x)) != 0;
}

}  // namespace

const Glyph* take_glyph(std::string_view& text) {
  const auto lead = static_cast<std::uint8_t>(text.front());
  const auto length = std::min<std::size_t>(std::max(std::countl_one(lead), 1), text.size());
  std::uint32_t code = length == 1 ? lead : lead & (0x7fU >> length);
  for (std::size_t index = 1; index < length; ++index) code = code << 6U | (text[index] & 0x3fU);
  text.remove_prefix(length);
  for (const std::span<const Glyph> glyphs : {assets::letters(), std::span<const Glyph>(borrowed_glyphs)}) {
    for (const Glyph& glyph : glyphs) {
      if (glyph.code == code) return &glyph;
    }
  }
  return nullptr;
}

int text_width(std::string_view text) {
  int width = 0;
  while (!text.empty()) width += advance_of(take_glyph(text));
  return width;
}

std::string_view take_line(std::string_view& text, int width) {
  std::size_t fitting = 0;
  std::size_t last_space = 0;
  for (std::string_view rest = text; !rest.empty(); fitting = text.size() - rest.size()) {
    if (rest.front() == ' ') last_space = fitting;
    width -= advance_of(take_glyph(rest));
    if (width < 0 && fitting > 0) break;
  }
  const bool at_space = fitting < text.size() && last_space > 0;
  const std::string_view line = text.substr(0, at_space ? last_space : fitting);
  text.remove_prefix(line.size() + (at_space ? 1 : 0));
  return line;
}

void draw_glyph(assets::Picture& picture, const Glyph& glyph, Point at, assets::Ink ink) {
  for (int y = 0; y < text_height; ++y) {
    for (std::uint16_t row = glyph.rows[y]; row != 0; row &= static_cast<std::uint16_t>(row - 1))
      picture.set(at.x + 15 - std::countr_zero(row), at.y + y, ink);
  }
}

void draw_text(assets::Picture& picture, std::string_view text, Point at, assets::Ink ink) {
  while (!text.empty()) {
    const Glyph* glyph = take_glyph(text);
    if (glyph) draw_glyph(picture, *glyph, at, ink);
    at.x += advance_of(glyph);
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
  while (!text.empty()) {
    const Glyph* glyph = take_glyph(text);
    if (glyph) draw_large_glyph(picture, *glyph, at, ink);
    at.x += 2 * advance_of(glyph);
  }
}

}  // namespace wingbeat::present
