#pragma once

#include "assets/picture.hpp"
#include "text/glyphs.hpp"

// UTF-8 text in the pixel font. A position is the top left corner of a line.
namespace wingbeat::present {

using text::text_height;
using text::text_width;

void draw_glyph(assets::Picture& picture, const assets::Glyph& glyph, Point at, assets::Ink ink);
void draw_text(assets::Picture& picture, std::string_view text, Point at, assets::Ink ink);
/// Draws a glyph at twice the size, with its corners rounded.
void draw_large_glyph(assets::Picture& picture, const assets::Glyph& glyph, Point at, assets::Ink ink);
void draw_large_text(assets::Picture& picture, std::string_view text, Point at, assets::Ink ink);
/// Draws a glyph by `draw_glyph` or `draw_large_glyph`, with an edge of one pixel round it.
void draw_edged_glyph(assets::Picture& picture, const assets::Glyph& glyph, Point at, assets::Ink ink,
                      assets::Ink edge, decltype(draw_glyph) draw = draw_glyph);

}  // namespace wingbeat::present
