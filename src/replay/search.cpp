#include "replay/search.hpp"

#include <algorithm>
#include <cstdint>

#include "replay/digits.hpp"
#include "replay/envelope.hpp"

namespace wingbeat::replay {
namespace {

/// Letters in lower case, digits as they are, and a space for any other byte.
char plain(int byte) {
  if (byte >= 'A' && byte <= 'Z') byte += 'a' - 'A';
  return (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') ? static_cast<char>(byte) : ' ';
}

/// Hands out a text's characters with the escapes of links, mail, JSON and HTML undone.
class PlainText {
 public:
  explicit PlainText(std::string_view text) : rest_(text) {}

  bool empty() const { return rest_.empty(); }
  std::size_t bytes_left() const { return rest_.size(); }

  char take() {
    const char first = rest_.front();
    rest_.remove_prefix(1);
    if (first == '%' || first == '=') return take_escaped_byte();
    if (first == '\\') skip_json_escape();
    if (first == '&') skip_markup(';');
    if (first == '<') skip_markup('>');
    return plain(first);
  }

 private:
  char peek(std::size_t offset) const { return offset < rest_.size() ? rest_[offset] : '\0'; }

  /// Negative unless two hexadecimal digits stand at `offset`.
  int hex_byte(std::size_t offset) const {
    const auto value = [](char c) { return c == ' ' || c > 'f' ? -256 : c >= 'a' ? c - 'a' + 10 : c - '0'; };
    return value(plain(peek(offset))) * 16 + value(plain(peek(offset + 1)));
  }

  /// Each further round of percent-encoding turns `%` into `%25`.
  char take_escaped_byte() {
    int byte = '%';
    while (byte == '%' && hex_byte(0) >= 0) {
      byte = hex_byte(0);
      rest_.remove_prefix(2);
    }
    return plain(byte);
  }

  void skip_json_escape() {
    if (peek(0) == 'n' || peek(0) == 'r' || peek(0) == 't') {
      rest_.remove_prefix(1);
    } else if (peek(0) == 'u' && hex_byte(1) >= 0 && hex_byte(3) >= 0) {
      rest_.remove_prefix(5);
    }
  }

  /// `&nbsp;`, `&#8203;`, `<wbr>`, `<br />` and the like.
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

/// The prefix and the digits after it. They may run on into the words that follow a code.
struct Candidate {
  std::string text;
  std::size_t first_word = 0;  ///< How much of it came before the first gap, if it had one.
};

/// Weighs the candidates of one text against each other.
class Tally {
 public:
  void add(const Candidate& candidate) {
    std::string_view piece = candidate.text;
    const std::string_view body = unseal(piece);
    if (!body.empty()) {
      differ_ = differ_ || (!body_.empty() && body != body_);
      body_.assign(body);
      whole_ = seal(body);
      return;
    }
    // A link's label often shows just the start of its code. That is no second code.
    if (candidate.first_word != 0) piece.remove_suffix(piece.size() - candidate.first_word);
    if (piece.starts_with(stub_)) stub_.assign(piece);
    differ_ = differ_ || !stub_.starts_with(piece);
  }

  Found verdict() const {
    if (body_.empty()) return {stub_.empty() ? Fault::not_a_replay : Fault::damaged};
    if (differ_ || !whole_.starts_with(stub_)) return {Fault::ambiguous};
    return {Fault::none, body_};
  }

 private:
  std::string whole_;
  std::string body_;
  std::string stub_;  ///< The longest start of a code that was not whole.
  bool differ_ = false;
};

std::size_t match_prefix(std::size_t matched, char next) {
  return next == code_prefix[matched] ? matched + 1 : (next == code_prefix[0] ? 1 : 0);
}

/// Of the code that starts at `begin`. The text ends where the next code starts.
Extent measure(std::string_view text, std::size_t begin) {
  std::string code;
  std::vector<std::size_t> ends;
  for (PlainText rest(text.substr(begin, max_text_bytes)); !rest.empty();) {
    const char c = rest.take();
    if (c == ' ') continue;
    if (code.size() >= code_prefix.size() && alphabet.find(c) == std::string_view::npos) break;
    code.push_back(c);
    ends.push_back(std::min(text.size(), begin + max_text_bytes) - rest.bytes_left());
  }
  if (code.size() < code_prefix.size()) return {begin, text.size(), false};
  const auto length = std::min<std::uint64_t>(code.size(), declared_length(code));
  return {begin, ends[static_cast<std::size_t>(length) - 1], !unseal(code).empty()};
}

}  // namespace

Found search(std::string_view text) {
  Tally tally;
  Candidate candidate;
  std::size_t prefix_matched = 0;
  for (PlainText rest(text); !rest.empty();) {
    const char c = rest.take();
    if (c == ' ') {
      if (candidate.first_word == 0) candidate.first_word = candidate.text.size();
      continue;
    }
    if (!candidate.text.empty()) {
      if (alphabet.find(c) != std::string_view::npos) {
        candidate.text.push_back(c);
      } else {
        tally.add(candidate);
        candidate.text.clear();
      }
    }
    prefix_matched = match_prefix(prefix_matched, c);
    if (prefix_matched == code_prefix.size()) {
      candidate.text.assign(code_prefix);
      candidate.first_word = 0;
      prefix_matched = 0;
    }
  }
  if (!candidate.text.empty()) tally.add(candidate);
  return tally.verdict();
}

std::vector<Extent> locate_codes(std::string_view text) {
  std::vector<Extent> codes;
  std::size_t matched = 0;
  std::size_t begin = 0;
  for (PlainText rest(text); !rest.empty();) {
    const std::size_t at = text.size() - rest.bytes_left();
    const char c = rest.take();
    if (c == ' ') continue;
    matched = match_prefix(matched, c);
    if (matched == 1) begin = at;
    if (matched < code_prefix.size()) continue;
    if (!codes.empty()) codes.back() = measure(text.substr(0, begin), codes.back().begin);
    codes.push_back({.begin = begin});
    matched = 0;
  }
  if (!codes.empty()) codes.back() = measure(text, codes.back().begin);
  return codes;
}

}  // namespace wingbeat::replay
