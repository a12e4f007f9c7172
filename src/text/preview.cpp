#include "text/preview.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <memory>
#include <set>
#include <utility>
#include <vector>

#include "assets/font.hpp"
#include "base/strings.hpp"
#include "text/catalog.hpp"
#include "text/glyphs.hpp"
#include "text/plural_rule.hpp"

namespace wingbeat::text {
namespace {

std::string in_quotes(std::string_view text) { return std::string("\"").append(text).append("\""); }

/// Takes a text apart as `Language` does. A stray brace stays among the words, where it cannot be drawn.
struct Pattern {
  explicit Pattern(std::string_view text) {
    for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
      const std::size_t close = text.find('}', open);
      if (close == std::string_view::npos) break;
      words += text.substr(0, open);
      blanks.insert(text.substr(open, close + 1 - open));
      text.remove_prefix(close + 1);
    }
    words += text;
  }

  std::string words;
  std::set<std::string_view> blanks;
};

/// The first character of `words` that the game cannot draw, or nothing.
std::string_view first_undrawable(std::string_view words) {
  while (!words.empty()) {
    const std::string_view before = words;
    const assets::Glyph* glyph = take_glyph(words);
    // A language that is built in borrows no ASCII from Unifont.
    const bool is_spare_ascii = glyph != nullptr && glyph->code < 0x80 &&
                                std::ranges::count(assets::letters(), glyph->code, &assets::Glyph::code) == 0;
    if (glyph == nullptr || is_spare_ascii) return before.substr(0, before.size() - words.size());
  }
  return {};
}

/// Words that follow the entry's English text in a sentence, or nothing if it is sound.
std::string fault_of(const Dictionary::Entry& entry, std::int64_t plural_forms, bool is_drawn) {
  const std::size_t separator = entry.english.find('\0');
  const bool is_plural = separator != std::string_view::npos;
  if (std::ranges::count(entry.translated, '\0') + 1 != (is_plural ? plural_forms : 1))
    return "has the wrong number of plural forms.";
  Pattern english(is_plural ? entry.english.substr(separator + 1) : entry.english);
  // A plural form may spell out its number, as in "one bird".
  if (is_plural) english.blanks.erase("{count}");
  for (std::string_view forms = entry.translated; !forms.empty();) {
    Pattern form(take_until(forms, form_separator));
    if (is_plural) form.blanks.erase("{count}");
    if (form.blanks != english.blanks) return "needs the same blanks in braces as the English.";
    const std::string_view character = is_drawn ? first_undrawable(form.words) : "";
    if (character == "\n") return "has a line break.";
    if (has_glyphs(character) && !character.empty())
      return "has " + in_quotes(character) + ", which the game cannot draw.";
    if (!character.empty()) return "has a letter that the game cannot draw.";
  }
  return {};
}

std::uint16_t from_hex(std::string_view digits) {
  std::uint16_t number = 0;
  std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), number, 16);
  return number;
}

}  // namespace

Preview preview(std::string_view file_name, std::string_view mo_file) {
  const std::string name(file_name);
  auto bytes = std::make_unique<const std::string>(mo_file);
  std::optional<Dictionary> read = bytes->size() > max_mo_file_bytes ? std::nullopt : read_mo_file(*bytes);
  if (!read) return {{}, name + " is damaged, or is no translation. Save it again in Poedit."};
  if (!equals_ignoring_case(read->header_value("charset="), "utf-8"))
    return {{}, name + " is not in UTF-8. Choose that in Poedit, under Translation, Properties."};
  const std::optional<std::int64_t> plural_forms = parse_integer(read->header_value("nplurals="), 1, 9);
  if (!plural_forms || !plural_form(read->header_value("plural="), 0))
    return {{},
            name + " has no rule for plurals. Choose its language in Poedit, under Translation, Properties."};

  std::string first_fault;
  const std::size_t faults = std::erase_if(read->entries, [&](const auto& keyed) {
    const std::string fault = fault_of(keyed.second, *plural_forms, !keyed.first.starts_with("contest\4"));
    std::string_view english = keyed.second.english.substr(0, keyed.second.english.find('\0'));
    if (first_fault.empty() && !fault.empty()) first_fault = in_quotes(take_line(english, 400)) + " " + fault;
    return !fault.empty();
  });

  // The game holds on to its language, so each file takes the place of the last.
  static std::unique_ptr<const std::string> shown_bytes;
  static Dictionary shown;
  shown = std::move(*read);
  shown_bytes = std::move(bytes);
  if (faults == 0) return {Language(shown), "Showing " + name + "."};
  const std::string count = faults == 1 ? "1 text stays" : std::to_string(faults) + " texts stay";
  return {Language(shown), name + ": " + count + " in English. Your " + first_fault};
}

void load_unifont(std::string_view hex_file) {
  std::vector<assets::Glyph> glyphs;
  // A line is a code, a colon, and 16 rows of two or four digits.
  while (!hex_file.empty()) {
    std::string_view rows = trim(take_until(hex_file, "\n"));
    const std::string_view code = take_until(rows, ":");
    if (code.size() != 4 || (rows.size() != 32 && rows.size() != 64)) continue;
    const std::size_t digits = rows.size() / 16;
    assets::Glyph glyph{.code = from_hex(code), .width = std::uint16_t(digits == 4 ? 16 : 7)};
    for (std::size_t row = 0; row < glyph.rows.size(); ++row)
      glyph.rows[row] =
          static_cast<std::uint16_t>(from_hex(rows.substr(row * digits, digits)) << (16 - 4 * digits));
    glyphs.push_back(glyph);
  }
  std::ranges::sort(glyphs, {}, &assets::Glyph::code);
  spare_glyphs() = std::move(glyphs);
}

}  // namespace wingbeat::text
