#include "text/language.hpp"

#include <algorithm>
#include <cctype>
#include <vector>

#include "base/strings.hpp"
#include "text/catalog.hpp"
#include "text/glyphs.hpp"
#include "text/plural_rule.hpp"

namespace wingbeat::text {
namespace {

/// Empty if there is no such form.
std::string_view form_of(std::string_view forms, std::optional<std::uint64_t> index) {
  for (std::uint64_t each = 0; !forms.empty(); ++each) {
    const std::string_view form = take_until(forms, form_separator);
    if (each == index) return form;
  }
  return {};
}

std::string key_in_context(std::string_view context, std::string_view english) {
  return std::string(context).append("\4").append(english);
}

Dictionary read_dictionary(const Catalog& catalog) {
  Dictionary dictionary = read_mo_file(catalog.mo_file).value_or(Dictionary());
  const auto entry = dictionary.entries.find(key_in_context("name of this language", "English"));
  dictionary.tag = catalog.tag;
  dictionary.name = entry == dictionary.entries.end() ? catalog.tag : entry->second.translated;
  // The language keeps its tag, so that a save which names it is still sound.
  if (!has_glyphs(dictionary.name)) return {catalog.tag, std::string(catalog.tag) + ": no font"};
  return dictionary;
}

std::span<Dictionary> dictionaries() {
  static std::vector<Dictionary> all = [] {
    std::vector<Dictionary> read;
    for (const Catalog& catalog : catalogs()) read.push_back(read_dictionary(catalog));
    return read;
  }();
  return all;
}

/// Fills in one pass, so that braces in a value are never taken for a blank. A blank without a value stays.
std::string fill_blanks(std::string_view pattern, std::span<const Blank> blanks) {
  std::string filled(take_until(pattern, "{"));
  while (!pattern.empty()) {
    const std::string_view name = take_until(pattern, "}");
    const auto blank = std::ranges::find(blanks, name, &Blank::name);
    filled += blank == blanks.end() ? std::string("{").append(name).append("}") : blank->value;
    filled += take_until(pattern, "{");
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
  if (!dictionary_) return std::nullopt;
  const auto entry = dictionary_->entries.find(key);
  return entry == dictionary_->entries.end() ? std::nullopt : std::optional(entry->second.translated);
}

std::string_view Language::tag() const { return dictionary_ ? dictionary_->tag : "en"; }

std::string_view Language::name() const {
  return dictionary_ ? std::string_view(dictionary_->name) : "English";
}

std::string Language::operator()(std::string_view english, std::initializer_list<Blank> blanks) const {
  return fill_blanks(find(english).value_or(english), blanks);
}

std::string Language::plural(std::string_view one, std::string_view many, std::int64_t count,
                             std::initializer_list<Blank> blanks) const {
  std::vector<Blank> all(blanks);
  all.emplace_back("count", count);
  const auto forms = find(one);
  const std::string_view translated =
      forms ? form_of(*forms, plural_form(dictionary_->header_value("plural="), count)) : "";
  const std::string_view english = count == 1 ? one : many;
  return fill_blanks(translated.empty() ? english : translated, all);
}

std::string Language::in_context(std::string_view context, std::string_view english,
                                 std::initializer_list<Blank> blanks) const {
  return fill_blanks(find(key_in_context(context, english)).value_or(english), blanks);
}

void fill_catalog(std::size_t index, std::string_view mo_file, std::span<const assets::Glyph> glyphs) {
  Catalog& catalog = catalogs()[index];
  catalog.mo_file = mo_file;
  catalog.glyphs = glyphs;
  dictionaries()[index] = read_dictionary(catalog);
}

std::span<const Language> languages() {
  static const std::vector<Language> all = [] {
    std::vector<Language> listed{Language()};
    for (const Dictionary& dictionary : dictionaries()) listed.emplace_back(dictionary);
    return listed;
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
