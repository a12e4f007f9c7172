// Translations, which the module is built without.
#include <cstdint>
#include <span>
#include <vector>

#include "text/catalog.hpp"
#include "wasm/marshal.hpp"
#include "wasm/words.hpp"

namespace wingbeat::wasm {

/// Takes one translation from the same build. A game that runs shows it from its next `configure`.
WINGBEAT_EXPORT(add_words) void add_words(Bytes words) {
  static std::vector<std::vector<std::uint8_t>> kept;
  const std::uint8_t* bytes = kept.emplace_back(words.begin(), words.end()).data();
  const auto& header = *reinterpret_cast<const WordsHeader*>(bytes);
  const std::span glyphs(reinterpret_cast<const assets::Glyph*>(bytes + sizeof header), header.glyph_count);
  const Text whole(reinterpret_cast<const char*>(bytes), header.size);
  text::fill_catalog(header.catalog, whole.substr(sizeof header + glyphs.size_bytes()), glyphs);
}

}  // namespace wingbeat::wasm
