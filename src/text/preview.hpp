#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "text/language.hpp"

// Shows a translator a file that is not built into the game.
namespace wingbeat::text {

inline constexpr std::size_t max_mo_file_bytes = 1 << 20;

struct Preview {
  /// The file's sound entries, which the next sound file replaces. Nothing if the file is of no use.
  std::optional<Language> language;
  /// For the translator, and so in English: what is shown, or the first fault.
  std::string report;
};

/// Takes any bytes. The report calls them `file_name`.
Preview preview(std::string_view file_name, std::string_view mo_file);

/// Lets the font draw all that is in the text of GNU Unifont's unifont.hex, as a new language may need.
void load_unifont(std::string_view hex_file);

}  // namespace wingbeat::text
