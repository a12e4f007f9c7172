#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/translatable.hpp"

namespace wingbeat::text {

struct Dictionary;

/// What goes where a text says "{name}".
struct Blank {
  Blank(std::string_view blank_name, std::string_view words) : name(blank_name), value(words) {}
  Blank(std::string_view blank_name, std::integral auto number) : Blank(blank_name, std::to_string(number)) {}

  std::string_view name;
  std::string value;
};

/// Translates English texts by one file of po/. What the file lacks stays English, and so does
/// a whole language whose name the font cannot show.
/// Call a variable of this type `tr`: that is how scripts/check-words.mjs finds the texts in the sources.
class Language {
 public:
  /// English.
  Language() = default;
  explicit Language(const Dictionary& dictionary) : dictionary_(&dictionary) {}

  /// Such as "de" or "pt-BR".
  std::string_view tag() const;
  /// Such as "Deutsch".
  std::string_view name() const;

  /// `tr("Place {place} of {count}", {{"place", 1}, {"count", 5}})`
  std::string operator()(std::string_view english, std::initializer_list<Blank> blanks = {}) const;
  /// Picks the form that suits `count`, which also fills the blank {count}.
  std::string plural(std::string_view one, std::string_view many, std::int64_t count,
                     std::initializer_list<Blank> blanks = {}) const;
  /// For an English text that has two translations. `context` is the entry's msgctxt.
  std::string in_context(std::string_view context, std::string_view english,
                         std::initializer_list<Blank> blanks = {}) const;

  bool operator==(const Language&) const = default;

 private:
  std::optional<std::string_view> find(std::string_view key) const;

  const Dictionary* dictionary_ = nullptr;
};

/// English, and then a language for each file of po/, in the order of their tags.
std::span<const Language> languages();

/// The index of the language of a tag such as `de`, `de_AT.UTF-8` or `zh-Hans-CN`.
std::optional<int> find_language(std::string_view tag);
/// The index of the first known language among tags between commas or colons.
std::optional<int> find_first_language(std::string_view tags);
/// The languages' tags, for messages: "en, de, zh".
std::string language_tags();

}  // namespace wingbeat::text
