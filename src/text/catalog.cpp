// Reads what "The Format of GNU MO Files" in gettext's manual describes.
#include "text/catalog.hpp"

namespace wingbeat::text {

Translations read_translations(std::string_view mo_file) {
  if (mo_file.empty()) return {};
  const auto number_at = [&](std::size_t offset) {
    std::size_t number = 0;
    for (int byte = 3; byte >= 0; --byte)
      number = number << 8U | static_cast<std::uint8_t>(mo_file[offset + byte]);
    return number;
  };
  const auto text_in = [&](std::size_t table, std::size_t row) {
    return mo_file.substr(number_at(table + 8 * row + 4), number_at(table + 8 * row));
  };
  const std::size_t rows = number_at(8);
  const std::size_t english_table = number_at(12);
  const std::size_t translated_table = number_at(16);

  Translations translations;
  // Row 0 is the file's header.
  for (std::size_t row = 1; row < rows; ++row) {
    const std::string_view forms = text_in(english_table, row);
    translations[forms.substr(0, forms.find('\0'))] = text_in(translated_table, row);
  }
  return translations;
}

}  // namespace wingbeat::text
