#include "cli/list.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "cli/report.hpp"
#include "replay/digits.hpp"
#include "replay/envelope.hpp"
#include "replay/search.hpp"

namespace wingbeat::cli {
namespace {

using Kind = Entry::Kind;
using replay::Extent;
using replay::Fault;

bool is_blank(std::string_view text) {
  // The last are the no-break space, the zero-width space and the byte-order marks.
  constexpr auto blanks = std::to_array<std::string_view>(
      {" ", "\t", "\r", "\n", "\f", "\xC2\xA0", "\xE2\x80\x8B", "\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"});
  while (!text.empty()) {
    const std::size_t before = text.size();
    for (const std::string_view blank : blanks) {
      if (text.starts_with(blank)) text.remove_prefix(blank.size());
    }
    if (text.size() == before) return false;
  }
  return true;
}

/// A long run of a code's digits that is no word, decimal or hexadecimal number.
bool looks_headless(std::string_view word) {
  constexpr std::size_t shortest = 16;
  if (word.size() < shortest) return false;
  // What is left of the prefix may be anything but part of an address.
  if (!std::ranges::all_of(word, [](unsigned char c) { return std::isalnum(c) != 0; })) return false;
  bool has_numeral = false;
  bool beyond_hex = false;
  for (const unsigned char c : word.substr(replay::code_prefix.size())) {
    const std::size_t value = replay::alphabet.find(static_cast<char>(std::tolower(c)));
    if (value == std::string_view::npos) return false;
    has_numeral = has_numeral || value < 10;
    beyond_hex = beyond_hex || value >= 16;
  }
  return has_numeral && beyond_hex;
}

bool holds_headless_code(std::string_view text) {
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find_first_of(" \t\r\n,;:|\"'`()[]"));
    if (looks_headless(word)) return true;
    text.remove_prefix(std::min(text.size(), word.size() + 1));
  }
  return false;
}

/// As in a link's label.
bool is_shortened_on_purpose(std::string_view text) {
  const bool has_dots =
      text.find("...") != std::string_view::npos || text.find("…") != std::string_view::npos;
  return has_dots && replay::decode(text).fault == Fault::damaged;
}

/// Whether `line` is what `simulate` and `autoplay` print above this code.
bool introduces(std::string_view line, std::string_view code) {
  const replay::Verdict reading = replay::decode(code);
  return reading.has_run() && line.find(summary(reading.run)) != std::string_view::npos;
}

/// What they print on standard error, which `2>&1` mixes in.
bool is_remark(std::string_view line) {
  return line.starts_with("Flying: ") || line.starts_with("wingbeat: the flaps from tick ");
}

class Splitter {
 public:
  explicit Splitter(std::string_view text) : text_(text), codes_(replay::locate_codes(text)) {}

  std::vector<Entry> split() && {
    while (at_ < text_.size()) take_entry();
    return std::move(entries_);
  }

 private:
  /// Just past the line that holds this byte.
  std::size_t end_of_line(std::size_t at) const {
    return std::min(text_.find('\n', at), text_.size() - 1) + 1;
  }

  /// A damaged code takes only those further lines that hold nothing else: the others may be entries.
  std::size_t end_of_last_line(const Extent& code) const {
    const std::size_t end = end_of_line(code.end - 1);
    const auto is_alnum = [](unsigned char c) { return std::isalnum(c) != 0; };
    if (code.whole || std::ranges::none_of(text_.substr(code.end, end - code.end), is_alnum)) return end;
    return std::max(end_of_line(code.begin), text_.rfind('\n', code.end - 1) + 1);
  }

  void take_entry() {
    const std::size_t begin = at_;
    const std::size_t first_code = next_code_;
    std::size_t end = end_of_line(begin);
    bool headless = false;
    for (; next_code_ < codes_.size() && codes_[next_code_].begin < end; ++next_code_) {
      const Extent& code = codes_[next_code_];
      headless = headless || holds_headless_code(text_.substr(at_, code.begin - at_));
      if (code.end > end) end = end_of_last_line(code);
      at_ = std::min(code.end, end);
    }
    headless = headless || holds_headless_code(text_.substr(at_, end - at_));
    at_ = end;

    const std::string_view text = text_.substr(begin, end - begin);
    const int first_line = line_;
    line_ += 1 + static_cast<int>(std::count(text.begin(), text.end() - 1, '\n'));
    const auto add = [&](Kind kind) { entries_.push_back({kind, first_line, line_ - 1, text}); };
    if (next_code_ != first_code && !is_shortened_on_purpose(text)) {
      if (!entries_.empty() && entries_.back().kind == Kind::words &&
          introduces(entries_.back().text, text)) {
        entries_.pop_back();
      }
      add(Kind::code);
    } else if (!headless && !is_blank(text) && !is_remark(text)) {
      add(Kind::words);
    }
    if (headless) add(Kind::headless);
  }

  std::string_view text_;
  std::vector<Extent> codes_;
  std::vector<Entry> entries_;
  std::size_t at_ = 0;
  std::size_t next_code_ = 0;
  int line_ = 1;
};

}  // namespace

std::string Entry::place() const {
  const std::string first = std::to_string(first_line);
  return first_line == last_line ? "line " + first : "lines " + first + " to " + std::to_string(last_line);
}

replay::Verdict Entry::verify() const {
  return kind == Kind::headless ? replay::Verdict{Fault::damaged} : replay::verify(text);
}

std::vector<Entry> split_entries(std::string_view text) { return Splitter(text).split(); }

bool is_list(std::string_view text, const std::vector<Entry>& entries) {
  const auto count = [&](Kind kind) { return std::ranges::count(entries, kind, &Entry::kind); };
  const auto replays = count(Kind::code) + count(Kind::headless);
  const Fault fault = replay::decode(text).fault;
  if (replays < 2) return fault == Fault::ambiguous && entries.size() > 1;
  if (count(Kind::headless) > 0 || count(Kind::words) == 0) return true;
  return fault == Fault::ambiguous || fault == Fault::damaged || fault == Fault::too_long;
}

}  // namespace wingbeat::cli
