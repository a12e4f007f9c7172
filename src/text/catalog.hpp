#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace wingbeat::text {

/// One file of po/, as the build has compiled it.
struct Catalog {
  std::string_view tag;
  /// The file's Plural-Forms: which form of an entry suits a count, from 0.
  std::uint64_t (*plural_form)(std::uint64_t count);
  /// The game's entries, as a little-endian MO file from gettext's msgfmt.
  std::string_view messages;
};

/// In the order of their tags. cmake/words.cmake writes this function.
std::span<const Catalog> catalogs();

}  // namespace wingbeat::text
