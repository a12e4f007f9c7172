#pragma once

#include <cstddef>

namespace wingbeat::wasm {

/// A translation travels apart from the game's module: this header, its glyphs, and then its MO file.
struct WordsHeader {
  std::size_t size;     ///< Of all three, in bytes.
  std::size_t catalog;  ///< An index into `text::catalogs()`.
  std::size_t glyph_count;
};

}  // namespace wingbeat::wasm
