// A module of its own, which the build runs to make the stand-alone page's icons.
#include "present/files/icon.hpp"

#include "assets/atlas.hpp"
#include "assets/ink.hpp"
#include "present/colour/palette.hpp"

namespace wingbeat::wasm {

/// The bird on an opaque square of sky, with room around it for a launcher to round off.
[[clang::export_name("icon")]] const present::Pixel* icon(int side) {
  const int bird_side = side * 3 / 4 / assets::bird_size * assets::bird_size;
  const int margin = (side - bird_side) / 2;
  static std::vector<present::Pixel> pixels;
  pixels.assign(std::size_t(side) * side, present::palette_for({})[assets::ink::zenith + 2]);
  for (int index = 0; const present::Pixel pixel : present::icon(bird_side)) {
    if (pixel != 0) pixels[(margin + index / bird_side) * side + margin + index % bird_side] = pixel;
    ++index;
  }
  return pixels.data();
}

}  // namespace wingbeat::wasm
