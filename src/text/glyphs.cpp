#include "text/glyphs.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

#include "assets/font.hpp"
#include "text/catalog.hpp"

namespace wingbeat::text {
namespace {

using assets::Glyph;

/// Accents that combine, and the scripts from Hebrew to Mongolian that run leftwards, join their letters or
/// stack them. Glyphs in a row would misspell those.
bool needs_shaping(std::uint32_t code) {
  return (code >= 0x300 && code < 0x370) || (code >= 0x590 && code < 0x10a0) ||
         (code >= 0x1700 && code < 0x18b0);
}

const Glyph* find_in_sorted(std::span<const Glyph> glyphs, std::uint32_t code) {
  const auto found = std::ranges::lower_bound(glyphs, code, {}, &Glyph::code);
  return found != glyphs.end() && found->code == code ? &*found : nullptr;
}

const Glyph* find_glyph(std::uint32_t code) {
  const auto own = std::ranges::find(assets::letters(), code, &Glyph::code);
  if (own != assets::letters().end()) return &*own;
  if (code < ' ' || needs_shaping(code)) return nullptr;
  for (const Catalog& catalog : catalogs()) {
    if (const Glyph* borrowed = find_in_sorted(catalog.glyphs, code)) return borrowed;
  }
  return find_in_sorted(spare_glyphs(), code);
}

}  // namespace

std::vector<Glyph>& spare_glyphs() {
  static std::vector<Glyph> glyphs;
  return glyphs;
}

int advance_of(const Glyph* glyph) {
  // Full-width glyphs bring their own spacing.
  return glyph ? glyph->width + (glyph->width == 16 ? 0 : 1) : 0;
}

const Glyph* take_glyph(std::string_view& text) {
  const auto lead = static_cast<std::uint8_t>(text.front());
  const auto length = std::min<std::size_t>(std::max(std::countl_one(lead), 1), text.size());
  std::uint32_t code = length == 1 ? lead : lead & (0x7fU >> length);
  for (std::size_t index = 1; index < length; ++index) code = code << 6U | (text[index] & 0x3fU);
  text.remove_prefix(length);
  return find_glyph(code);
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

int count_lines(std::string_view text, int width) {
  int lines = 0;
  for (; !text.empty(); ++lines) take_line(text, width);
  return lines;
}

bool has_glyphs(std::string_view text) {
  while (!text.empty()) {
    if (!take_glyph(text)) return false;
  }
  return true;
}

}  // namespace wingbeat::text
