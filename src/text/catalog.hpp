#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <string_view>

#include "assets/glyph_sheet.hpp"

namespace wingbeat::text {

/// One file of po/, as the build has compiled it. It needs no other catalog.
struct Catalog {
  std::string_view tag;
  /// The file's Plural-Forms: which form of an entry suits a count, from 0.
  std::uint64_t (*plural_form)(std::uint64_t count);
  /// The game's entries, as a little-endian MO file from gettext's msgfmt.
  std::string_view mo_file;
  /// GNU Unifont's glyphs for those entries.
  std::span<const assets::Glyph> glyphs;
};

/// In the order of their tags. cmake/words.cmake writes this function.
std::span<Catalog> catalogs();
/// Gives a catalog that was built empty its words, which must last. Until then its language shows English.
void fill_catalog(std::size_t index, std::string_view mo_file, std::span<const assets::Glyph> glyphs);

/// By English text, which follows its context and a byte 4 if it has one. Zeros separate plural forms.
using Translations = std::map<std::string_view, std::string_view>;

/// The result points into `mo_file`, which must come from the build: nothing in it is checked.
Translations read_translations(std::string_view mo_file);

}  // namespace wingbeat::text
