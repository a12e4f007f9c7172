#pragma once

#include <string_view>

#include "assets/glyph_sheet.hpp"

// Measures UTF-8 text in the pixel font.
namespace wingbeat::text {

inline constexpr int text_height = 16;

/// Takes the first character off `text`. Null where there is no glyph for it.
const assets::Glyph* take_glyph(std::string_view& text);
/// In pixels.
int text_width(std::string_view text);
/// Takes off `text` as much as fits in `width`, breaking at a space where there is one.
std::string_view take_line(std::string_view& text, int width);
/// How many lines `take_line` makes of the text.
int count_lines(std::string_view text, int width);
/// The distance from the start of one glyph to that of the next.
int advance_of(const assets::Glyph* glyph);
/// Whether the font can show every character of the text.
bool has_glyphs(std::string_view text);

}  // namespace wingbeat::text
