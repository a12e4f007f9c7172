#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "assets/glyph_sheet.hpp"

namespace wingbeat::text {

/// One file of po/, as the build has compiled it. It needs no other catalog.
struct Catalog {
  std::string_view tag;
  /// The game's entries, as gettext's msgfmt writes them.
  std::string_view mo_file;
  /// GNU Unifont's glyphs for those entries, in the order of their codes.
  std::span<const assets::Glyph> glyphs;
};

/// In the order of their tags. cmake/words.cmake writes this function.
std::span<Catalog> catalogs();
/// Gives a catalog that was built empty its words, which must last. Until then its language shows English.
void fill_catalog(std::size_t index, std::string_view mo_file, std::span<const assets::Glyph> glyphs);
/// Glyphs that no catalog has, in the order of their codes. Only `load_unifont` brings any.
std::vector<assets::Glyph>& spare_glyphs();

/// Stands between the plural forms of an entry.
inline constexpr std::string_view form_separator{"\0", 1};

/// An MO file, ready for looking up. It points into the file's bytes.
struct Dictionary {
  struct Entry {
    std::string_view english;     ///< With its plural, and without its context.
    std::string_view translated;  ///< With all its forms.
  };

  std::string_view tag{};
  std::string name{};
  std::string_view header{};
  /// By the first English form, which follows its context and a byte 4 if it has one.
  std::map<std::string_view, Entry> entries{};

  /// What follows `key` in the header, such as "UTF-8" for "charset=". Empty if it is not there.
  std::string_view header_value(std::string_view key) const;
};

/// Takes any bytes. Nothing if they are not a sound, little-endian MO file.
std::optional<Dictionary> read_mo_file(std::string_view bytes);

}  // namespace wingbeat::text
