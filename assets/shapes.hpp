#pragma once

#include <string_view>

#include "assets/picture.hpp"

namespace wingbeat::assets {

/// Half the width of a circle, `rise` above or below its centre; 0 beyond it.
int half_chord(int radius, int rise);

/// `centre` is the corner between four pixels.
void disc(Picture& picture, Point centre, int radius, Ink ink);

/// Draws text art of the given width. A digit counts along the inks from `first`; a dot is left clear.
void stamp(Picture& picture, Point at, int width, std::string_view art, Ink first);

/// Whether this pixel is inked in an even pattern that covers `sixteenths` of the picture.
bool dither(int x, int y, int sixteenths);

}  // namespace wingbeat::assets
