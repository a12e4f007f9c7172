#pragma once

#include <string>
#include <string_view>
#include <vector>

// The one search for codes in a message, link, list or file. docs/formats.md states its rule.
namespace wingbeat::replay {

/// Narrows UTF-16 to a byte for each character, and makes every line end in a line feed.
std::string normalise_text(std::string_view text);

/// One code in a text.
struct FoundCode {
  int line;          ///< Where the code begins, counted from 1.
  std::string body;  ///< Empty if the code is damaged or cut short.
};

/// A range of line numbers, with both ends included.
struct LineRange {
  int first;
  int last;
};

struct SearchResult {
  std::vector<FoundCode> entries;             ///< In the order of the text.
  std::vector<LineRange> lines_without_code;  ///< Blank lines and a heading are left out.
};

/// Each `prefix` in the text begins an entry, but a repeated or shortened copy of a code counts once.
/// Reads the text once. The prefix must hold a letter that is no digit, so that no code holds it.
SearchResult find_codes(std::string_view text, std::string_view prefix);

}  // namespace wingbeat::replay
