#include "text/language.hpp"

#include <algorithm>
#include <cctype>
#include <vector>

#include "base/strings.hpp"
#include "text/catalog.hpp"

namespace wingbeat::text {
namespace {

// An MO file, as in "The Format of GNU MO Files" in gettext's manual. These are offsets into its header.
constexpr std::size_t entry_count_at = 8;
constexpr std::size_t originals_at = 12;
constexpr std::size_t translations_at = 16;
constexpr char end_of_context = '\4';

std::size_t read_number(std::string_view file, std::size_t offset) {
  std::size_t number = 0;
  for (int byte = 3; byte >= 0; --byte)
    number = number << 8U | static_cast<std::uint8_t>(file[offset + byte]);
  return number;
}

/// A row of the MO file's table of originals or of translations. Its plural forms have a zero between them.
std::string_view read_row(std::string_view file, std::size_t table_at, std::size_t index) {
  const std::size_t row = read_number(file, table_at) + 8 * index;
  return file.substr(read_number(file, row + 4), read_number(file, row));
}

std::string_view form_of(std::string_view forms, std::uint64_t index) {
  for (; index > 0; --index) forms.remove_prefix(forms.find('\0') + 1);
  return forms.substr(0, forms.find('\0'));
}

std::string key_in_context(std::string_view context, std::string_view english) {
  return std::string(context).append(1, end_of_context).append(english);
}

/// Fills in one pass, so that braces in a value are never taken for a blank.
std::string fill_blanks(std::string_view pattern, std::span<const Blank> blanks) {
  std::string filled(take_until(pattern, "{"));
  while (!pattern.empty()) {
    const std::string_view name = take_until(pattern, "}");
    const auto blank = std::ranges::find(blanks, name, &Blank::name);
    filled.append(blank == blanks.end() ? name : blank->value).append(take_until(pattern, "{"));
  }
  return filled;
}

/// Makes "de-at" of "de_AT.UTF-8".
std::string plain_tag(std::string_view tag) {
  std::string plain(trim(take_until(tag, ".@")));
  for (char& letter : plain)
    letter = letter == '_' ? '-' : static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return plain;
}

}  // namespace

std::optional<std::string_view> Language::find(std::string_view key) const {
  if (!catalog_) return std::nullopt;
  const std::string_view file = catalog_->messages;
  // msgfmt sorts the originals.
  for (std::size_t low = 0, high = read_number(file, entry_count_at); low < high;) {
    const std::size_t middle = (low + high) / 2;
    const std::string_view original = form_of(read_row(file, originals_at, middle), 0);
    if (original == key) return read_row(file, translations_at, middle);
    if (original < key)
      low = middle + 1;
    else
      high = middle;
  }
  return std::nullopt;
}

std::string_view Language::tag() const { return catalog_ ? catalog_->tag : "en"; }

std::string_view Language::name() const {
  return catalog_ ? find(key_in_context("name of this language", "English")).value_or(tag()) : "English";
}

std::string Language::operator()(std::string_view english, std::initializer_list<Blank> blanks) const {
  // The entry of the empty text is the file's header.
  return english.empty() ? "" : fill_blanks(find(english).value_or(english), blanks);
}

std::string Language::plural(std::string_view one, std::string_view many, std::int64_t count,
                             std::initializer_list<Blank> blanks) const {
  std::vector<Blank> all(blanks);
  all.emplace_back("count", count);
  if (const auto forms = find(one)) return fill_blanks(form_of(*forms, catalog_->plural_form(count)), all);
  return fill_blanks(count == 1 ? one : many, all);
}

std::string Language::in_context(std::string_view context, std::string_view english,
                                 std::initializer_list<Blank> blanks) const {
  return fill_blanks(find(key_in_context(context, english)).value_or(english), blanks);
}

std::span<const Language> languages() {
  static const std::vector<Language> all = [] {
    std::vector<Language> list(1);
    for (const Catalog& catalog : catalogs()) list.emplace_back(catalog);
    return list;
  }();
  return all;
}

std::optional<int> find_language(std::string_view tag) {
  const std::string wanted = plain_tag(tag);
  const auto primary = [](std::string_view whole) { return take_until(whole, "-"); };
  std::optional<int> related;
  for (int index = 0; const Language& language : languages()) {
    const std::string offered = plain_tag(language.tag());
    if (offered == wanted) return index;
    if (!related && primary(offered) == primary(wanted)) related = index;
    ++index;
  }
  return related;
}

std::optional<int> find_first_language(std::string_view tags) {
  while (!tags.empty()) {
    if (const auto index = find_language(take_until(tags, ",:"))) return index;
  }
  return std::nullopt;
}

std::string language_tags() {
  std::string tags;
  for (const Language& language : languages()) tags.append(tags.empty() ? "" : ", ").append(language.tag());
  return tags;
}

}  // namespace wingbeat::text
