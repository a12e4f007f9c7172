#include "replay/search.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <map>
#include <set>
#include <utility>

#include "replay/digits.hpp"
#include "replay/envelope.hpp"

namespace wingbeat::replay {
namespace {

/// The first line counts as a heading, unless it has a word this long, which may be a code that lost its
/// start.
constexpr int shortest_code_without_prefix = 17;

/// Letters in lower case, digits as they are, and a space for any other byte.
char fold_character(int byte) {
  if (byte >= 'A' && byte <= 'Z') byte += 'a' - 'A';
  return (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') ? static_cast<char>(byte) : ' ';
}

/// Hands out a text's characters with the escapes of links, mail, JSON and HTML undone.
class PlainText {
 public:
  explicit PlainText(std::string_view text) : rest_(text) {}

  bool empty() const { return rest_.empty(); }
  /// The byte that `take` will read first, as it stands in the text.
  char next_byte() const { return rest_.front(); }

  /// The next character, as `fold_character` gives it.
  char take() {
    const char first = rest_.front();
    rest_.remove_prefix(1);
    if (first == '%' || first == '=') return take_escaped_byte();
    if (first == '\\') skip_json_escape();
    if (first == '&') skip_markup(';');
    if (first == '<') skip_markup('>');
    return fold_character(first);
  }

 private:
  char peek(std::size_t offset) const { return offset < rest_.size() ? rest_[offset] : '\0'; }

  /// Negative unless two hexadecimal digits stand at `offset`.
  int hex_byte(std::size_t offset) const {
    const auto value = [](char c) { return c == ' ' || c > 'f' ? -256 : c >= 'a' ? c - 'a' + 10 : c - '0'; };
    return value(fold_character(peek(offset))) * 16 + value(fold_character(peek(offset + 1)));
  }

  /// Each further round of percent-encoding turns `%` into `%25`.
  char take_escaped_byte() {
    int byte = '%';
    while (byte == '%' && hex_byte(0) >= 0) {
      byte = hex_byte(0);
      rest_.remove_prefix(2);
    }
    return fold_character(byte);
  }

  void skip_json_escape() {
    if (peek(0) == 'n' || peek(0) == 'r' || peek(0) == 't') {
      rest_.remove_prefix(1);
    } else if (peek(0) == 'u' && hex_byte(1) >= 0 && hex_byte(3) >= 0) {
      rest_.remove_prefix(5);
    }
  }

  /// Skips `&nbsp;`, `&#8203;`, `<wbr>`, `<br />` and the like.
  void skip_markup(char closer) {
    constexpr std::size_t longest = 6;
    for (std::size_t length = 0; length <= longest && peek(length) >= ' '; ++length) {
      if (peek(length) != closer) continue;
      rest_.remove_prefix(length);
      return;
    }
  }

  std::string_view rest_;
};

/// The letters and digits from one prefix to the next. They may run on into the words that follow a code.
struct Candidate {
  /// A line's share of `text`.
  struct Line {
    int number;
    std::size_t start;
    std::size_t first_gap = std::string::npos;
  };

  /// What there is of a code that is not whole: its first word, and the lines that it is wrapped onto.
  std::string_view fragment(std::size_t prefix_size) const {
    std::size_t end = 0;
    for (std::size_t i = 0; i < lines.size(); ++i) {
      const std::size_t line_end = i + 1 < lines.size() ? lines[i + 1].start : text.size();
      const std::size_t word_end = std::min(lines[i].first_gap, line_end);
      const std::string_view line = std::string_view(text).substr(end, line_end - end);
      const bool only_digits =
          word_end == line_end && line.find_first_not_of(alphabet) == std::string_view::npos;
      if (end >= prefix_size && !only_digits) break;
      end = std::max(word_end, std::min(prefix_size, line_end));
      if (end >= prefix_size && lines[i].first_gap <= line_end) break;
    }
    return std::string_view(text).substr(0, end);
  }

  void add(char character, int line) {
    if (lines.empty() || lines.back().number != line) lines.push_back({line, text.size()});
    text += character;
  }

  void add_gap(int line) {
    if (!lines.empty() && lines.back().number == line)
      lines.back().first_gap = std::min(lines.back().first_gap, text.size());
  }

  /// Removes the characters from `start` on, and returns them as a candidate of their own.
  Candidate split_off(std::size_t start) {
    Candidate tail{text.substr(start), {}};
    auto line = std::prev(std::ranges::upper_bound(lines, start, {}, &Line::start));
    for (auto each = line; each != lines.end(); ++each)
      tail.lines.push_back({each->number, std::max(each->start, start) - start});
    lines.erase(line->start < start ? line + 1 : line, lines.end());
    text.resize(start);
    return tail;
  }

  std::string text;
  std::vector<Line> lines;
};

class Search {
 public:
  explicit Search(std::string_view prefix) : prefix_(prefix) {}

  SearchResult run(std::string_view text) && {
    int word_length = 0;
    for (PlainText rest(text); !rest.empty();) {
      const char byte = rest.next_byte();
      const char character = rest.take();
      const int line = static_cast<int>(without_code_.size()) - 1;
      word_length = character == ' ' ? 0 : word_length + 1;
      const bool is_heading = line == 1 && word_length < shortest_code_without_prefix;
      if (static_cast<unsigned char>(byte) > ' ' && !is_heading) without_code_.back() = true;
      if (byte == '\n') {
        without_code_.push_back(false);
      } else if (character == ' ') {
        candidate_.add_gap(line);
      } else {
        candidate_.add(character, line);
        if (character != prefix_.back() || !candidate_.text.ends_with(prefix_)) continue;
        Candidate next = candidate_.split_off(candidate_.text.size() - prefix_.size());
        record(std::exchange(candidate_, std::move(next)));
      }
    }
    record(candidate_);
    return {take_entries(), lines_without_code()};
  }

 private:
  void record(const Candidate& candidate) {
    if (!candidate.text.starts_with(prefix_)) return;  // The words before the first code.
    const std::string_view text = candidate.text;
    const std::string_view digits = text.substr(0, text.find_first_not_of(alphabet, prefix_.size()));
    const auto [code, body] = open_envelope(digits, prefix_);
    const std::string_view spelling = body.empty() ? candidate.fragment(prefix_.size()) : code;
    for (const Candidate::Line& line : candidate.lines) {
      if (line.start < spelling.size()) without_code_[line.number] = false;
    }
    if (index_of_.try_emplace(std::string(spelling), entries_.size()).second)
      entries_.push_back({candidate.lines.front().number, std::string(body)});
  }

  /// Leaves out each fragment that is the start of another code, as a link's label often is, or that is only
  /// a word on the line of a whole code, as a player's name is.
  std::vector<FoundCode> take_entries() {
    constexpr int left_out = 0;
    constexpr std::size_t longest_word = 24;
    std::set<int> lines_with_code;
    for (const FoundCode& entry : entries_) {
      if (!entry.body.empty()) lines_with_code.insert(entry.line);
    }
    for (auto each = index_of_.begin(); each != index_of_.end(); ++each) {
      const auto next = std::next(each);
      FoundCode& entry = entries_[each->second];
      const bool is_copy = next != index_of_.end() && next->first.starts_with(each->first);
      const bool is_word = each->first.size() <= longest_word && lines_with_code.contains(entry.line);
      if (entry.body.empty() && (is_copy || is_word)) entry.line = left_out;
    }
    std::erase_if(entries_, [](const FoundCode& entry) { return entry.line == left_out; });
    return std::move(entries_);
  }

  std::vector<LineRange> lines_without_code() const {
    std::vector<LineRange> ranges;
    for (int line = 1; line < std::ssize(without_code_); ++line) {
      if (!without_code_[line]) continue;
      if (!without_code_[line - 1]) ranges.push_back({line, line});
      ranges.back().last = line;
    }
    return ranges;
  }

  std::string_view prefix_;
  Candidate candidate_;
  std::vector<FoundCode> entries_;
  std::map<std::string, std::size_t> index_of_;   ///< Each spelling's place in `entries_`.
  std::vector<bool> without_code_{false, false};  ///< By line number, up to the line being read.
};

}  // namespace

std::string normalise_text(std::string_view text) {
  const bool big_endian = text.starts_with("\xFE\xFF");
  const bool utf16 = big_endian || text.starts_with("\xFF\xFE");
  const std::size_t width = utf16 ? 2 : 1;
  std::string bytes;
  bytes.reserve(text.size() / width);
  char previous = '\0';
  for (std::size_t at = utf16 ? 2 : 0; at + width <= text.size(); at += width) {
    // Either half of a Chinese character may look like a letter or a line break.
    const bool wide = utf16 && text[big_endian ? at : at + 1] != '\0';
    const char byte = wide ? '?' : text[big_endian ? at + 1 : at];
    if (byte == '\0') continue;  // UTF-16 that has lost its byte-order mark.
    if (byte != '\n' || previous != '\r') bytes += byte == '\r' ? '\n' : byte;
    previous = byte;
  }
  return bytes;
}

SearchResult find_codes(std::string_view text, std::string_view prefix) {
  // A program that appends to a UTF-16 file may write plain bytes. Without the byte-order mark, both parts
  // are read.
  if (text.find(prefix) != std::string_view::npos) text.remove_prefix(text.find_first_not_of("\xFE\xFF"));
  return Search(prefix).run(normalise_text(text));
}

}  // namespace wingbeat::replay
