#pragma once

#include <string_view>

#include "assets/glyph_sheet.hpp"
#include "assets/picture.hpp"

// UTF-8 text in the pixel font. A position is the top left corner of a line.
namespace wingbeat::present {

inline constexpr int text_height = 16;

/// Takes the first character off `text`. Null where there is no glyph for it.
const assets::Glyph* take_glyph(std::string_view& text);
int text_width(std::string_view text);
/// Takes off `text` as much as fits in `width`, breaking at a space where there is one.
std::string_view take_line(std::string_view& text, int width);

void draw_glyph(assets::Picture& picture, const assets::Glyph& glyph, Point at, assets::Ink ink);
void draw_text(assets::Picture& picture, std::string_view text, Point at, assets::Ink ink);
/// At twice the size, with its corners rounded.
void draw_large_glyph(assets::Picture& picture, const assets::Glyph& glyph, Point at, assets::Ink ink);
void draw_large_text(assets::Picture& picture, std::string_view text, Point at, assets::Ink ink);

}  // namespace wingbeat::present
