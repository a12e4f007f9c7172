// Reads what "The Format of GNU MO Files" in gettext's manual describes.
#include "text/catalog.hpp"

#include <cstdint>

#include "base/strings.hpp"

namespace wingbeat::text {
namespace {

/// Far more than any text needs. Rows may share their bytes, so the file's size alone would bound no work.
constexpr std::size_t longest_text = 4000;

}  // namespace

std::string_view Dictionary::header_value(std::string_view key) const {
  const std::size_t start = header.find(key);
  if (start == std::string_view::npos) return {};
  std::string_view rest = header.substr(start + key.size());
  return trim(take_until(rest, ";\n"));
}

std::optional<Dictionary> read_mo_file(std::string_view bytes) {
  bool sound = true;
  const auto part = [&](std::uint64_t offset, std::uint64_t size) {
    sound = sound && size <= longest_text && offset + size <= bytes.size();
    return sound ? bytes.substr(static_cast<std::size_t>(offset), static_cast<std::size_t>(size)) : "";
  };
  const auto number_at = [&](std::uint64_t offset) {
    std::uint64_t number = 0;
    for (unsigned shift = 0; const char byte : part(offset, 4))
      number |= std::uint64_t{static_cast<std::uint8_t>(byte)} << 8 * shift++;
    return number;
  };
  const auto text_in = [&](std::uint64_t table, std::uint64_t row) {
    return part(number_at(table + 8 * row + 4), number_at(table + 8 * row));
  };
  if (number_at(0) != 0x950412de) return std::nullopt;

  Dictionary dictionary;
  for (std::uint64_t row = 0; row < number_at(8); ++row) {
    const std::string_view english = text_in(number_at(12), row);
    const std::string_view translated = text_in(number_at(16), row);
    const std::string_view key = english.substr(0, english.find('\0'));
    // Without a context, npos + 1 is 0.
    if (key.empty())
      dictionary.header = translated;
    else
      dictionary.entries[key] = {english.substr(key.find('\4') + 1), translated};
  }
  if (!sound) return std::nullopt;
  return dictionary;
}

}  // namespace wingbeat::text
