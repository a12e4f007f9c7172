// A module of its own, which the build runs to make the stand-alone page's icons and to get the translations.
#include <string>
#include <vector>

#include "assets/atlas.hpp"
#include "assets/ink.hpp"
#include "present/colour/palette.hpp"
#include "present/files/icon.hpp"
#include "text/catalog.hpp"
#include "wasm/words.hpp"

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

/// The tag of a translation, up to a zero byte. Null after the last.
[[clang::export_name("tag")]] const char* tag(std::size_t catalog) {
  return catalog < text::catalogs().size() ? text::catalogs()[catalog].tag.data() : nullptr;
}

/// A translation as `add_words` takes it. It begins with its size.
[[clang::export_name("words")]] const char* words(std::size_t catalog) {
  const std::string_view mo_file = text::catalogs()[catalog].mo_file;
  const std::span glyphs = text::catalogs()[catalog].glyphs;
  const WordsHeader header{.size = sizeof(WordsHeader) + glyphs.size_bytes() + mo_file.size(),
                           .catalog = catalog,
                           .glyph_count = glyphs.size()};
  static std::string bytes;
  bytes.assign(reinterpret_cast<const char*>(&header), sizeof header);
  bytes.append(reinterpret_cast<const char*>(glyphs.data()), glyphs.size_bytes()).append(mo_file);
  return bytes.data();
}

}  // namespace wingbeat::wasm
