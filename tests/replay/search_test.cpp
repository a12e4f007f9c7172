#include <string>
#include <string_view>
#include <vector>

#include <gtest/gtest.h>

#include "base/strings.hpp"
#include "replay/code.hpp"
#include "replay/envelope.hpp"
#include "tests/replay/runs.hpp"

namespace wingbeat::replay {
namespace {

class PassedOn : public ::testing::Test {
 protected:
  /// `text` with the code in place of each `CODE`.
  std::string fill(std::string text) const {
    for (std::size_t at = 0; (at = text.find("CODE")) != std::string::npos;) text.replace(at, 4, code);
    return text;
  }

  void expect_run(const std::string& text) const {
    const Verdict verdict = decode(text);
    EXPECT_EQ(verdict.fault, Fault::none) << text;
    EXPECT_EQ(verdict.run, run) << text;
  }

  replay::Run run = testing::clumsy_run(4);
  std::string code = encode(run);
  std::string other = encode(testing::example_run());
};

TEST_F(PassedOn, AmongOtherText) {
  for (const char* text : {
           " \t CODE \r\n",
           "\ufeffCODE\r\n",
           "\"CODE\"",
           "'CODE'.",
           "\u201cCODE\u201d",
           "`CODE`",
           "```text\nCODE\n```",
           "**CODE** _CODE_",
           "(CODE)",
           "<CODE>",
           "Beat that: CODE and send yours back by 5",
           "\u6211\u7684CODE\u5feb\u770b",
           "wwbCODE",
           "100%CODE",
           "https://example.org/play#replay=CODE",
           "https://example.org/?lang=de&replay=CODE&utm_source=chat",
           "https://example.org/?a=1&amp;replay=CODE",
           "https://example.com/?url=https%3A%2F%2Fexample.org%2F%23replay%3DCODE%26a%3D1",
           "https%253A%252F%252Fexample.org%252F%2523replay%253DCODE%2522",
           "https://example.org/#replay=3DCODE=20",
           "[my run](https://example.org/#replay=CODE)",
           "<a href=\"https://example.org/#replay=CODE\">CODE</a>",
           R"({"mode":"classic","seed":4,"flaps":[0,40],"speed":100,"replay":"CODE","valid":true})",
       }) {
    expect_run(fill(text));
  }
}

TEST_F(PassedOn, BrokenAtAnyPlace) {
  for (const char* gap : {" ",      "\n",     "\r\n",   "\n> ",   "\r\n>> > ", "\n| ",     "-\n",
                          "\u00ad", "\u00a0", "\u200b", "=\r\n",  "=20\r\n",   "=C2=A0",   "=E2=80=8B",
                          "%0D%0A", "%250A",  "%20",    "+",      "\\n",       "\\r\\n> ", "\\u200b",
                          "\\\n",   "<wbr>",  "<br />", "&nbsp;", "&#8203;",   "&#x200b;", "<br>&gt; "}) {
    for (std::size_t at = 1; at < code.size(); ++at) expect_run(std::string(code).insert(at, gap));
  }
}

TEST_F(PassedOn, WrappedAsAQuotedLinkAtAnyWidth) {
  const std::string address = link("https://example.org/", code);
  for (std::size_t width = 1; width < 80; ++width) {
    std::string mail = "On Monday you wrote:\r\n";
    for (std::size_t at = 0; at < address.size(); at += width)
      mail += "> " + address.substr(at, width) + "\r\n";
    expect_run(mail + "\r\nWell flown!");
  }
}

TEST_F(PassedOn, WithEveryCharacterRewritten) {
  std::string capitals;
  std::string utf16 = "\xff\xfe";
  std::string escaped;
  for (const char c : code) {
    constexpr std::string_view hex = "0123456789ABCDEF";
    capitals += c >= 'a' ? static_cast<char>(c - 'a' + 'A') : c;
    utf16 += {c, '\0'};
    escaped += {'%', '2', '5', hex[c / 16], hex[c % 16]};
  }
  for (const std::string& text : {capitals, utf16, escaped}) expect_run(text);
}

TEST_F(PassedOn, BesideAShortenedCopy) {
  const std::string label = code.substr(0, 12) + "\u2026";
  expect_run("[" + label + "](https://example.org/#replay=" + code + ")");
  expect_run(code + " " + label + " yes");
}

TEST_F(PassedOn, TwoDifferentCodesAreAmbiguous) {
  const std::string cut = other.substr(0, other.size() - 3);
  for (const std::string& text : {code + "\n" + other, code + other, code + " " + other + " " + code,
                                  code + "\n" + cut, cut + "\n" + code}) {
    EXPECT_EQ(decode(text).fault, Fault::ambiguous) << text;
  }
}

/// Each entry's line, with a "!" unless its code is whole.
std::string entry_lines(std::string_view text) {
  std::string lines;
  for (const FoundCode& entry : find_replays(text).entries)
    lines += std::to_string(entry.line) + (entry.body.empty() ? "! " : " ");
  return lines;
}

TEST_F(PassedOn, EachPrefixBeginsAnEntryAndCopiesCountOnce) {
  const std::string cut = other.substr(0, other.size() - 3);
  EXPECT_EQ(entry_lines("name,replay\r\n" + code + "\r" + other + "\n\n" + code), "2 3 ");
  EXPECT_EQ(entry_lines(code + other), "1 1 ");
  EXPECT_EQ(entry_lines(cut + "\n" + code + "\n" + cut), "1! 2 ");
  EXPECT_EQ(entry_lines(cut + "\n" + code + "\n" + other), "2 3 ");
  EXPECT_EQ(entry_lines("Codes start with wbrun, like\n" + code), "2 ");
  EXPECT_EQ(entry_lines("01ARZ3NDEKTSV4RRFFQ69G5FAV " + code + "\n01ARZ3NDEKTSV4RRFFQ69G5FAV"), "1 ");
}

TEST_F(PassedOn, ANameThatHoldsThePrefixIsNoEntry) {
  const auto list_with = [&](const std::string& name) {
    return "1," + name + ",12," + code + "\n2,Bo,3," + other + "," + name;
  };
  for (const char* name : {"my wbrunner", "Newb Runner", "WBRUN7", "wbrun1234567890123456789"})
    EXPECT_EQ(entry_lines(list_with(name)), "1 2 ") << name;
  EXPECT_EQ(entry_lines(code + " " + other.substr(0, other.size() - 1)), "1 1! ");
}

TEST(Link, HasNoWordLongEnoughForAChatAppToCutAndIsReadWhole) {
  const std::string body(700, '7');
  const std::string address = link("https://example.org/", add_envelope(body, code_prefix));
  for (std::string_view rest = std::string_view(address).substr(address.find('=') + 1); !rest.empty();)
    EXPECT_LE(take_until(rest, "-").size(), 100);
  EXPECT_EQ(find_replays("Beat this: " + address + " - ha!").entries.at(0).body, body);
}

TEST_F(PassedOn, ADamagedCodeIsNotTakenForAShortenedCopy) {
  for (std::size_t at = code_prefix.size(); at < code.size(); ++at) {
    std::string damaged = code;
    damaged[at] = 'o';
    EXPECT_EQ(entry_lines(code + "\n" + damaged), "1 2! ") << damaged;
    damaged[at] = code[at] == '7' ? '8' : '7';
    for (std::size_t wrap = 1; wrap < code.size(); ++wrap)
      EXPECT_EQ(entry_lines(code + "\n" + std::string(damaged).insert(wrap, "\n> ")), "1 2! ")
          << at << ' ' << wrap;
  }
}

TEST_F(PassedOn, InAUtf16ListWithChineseNames) {
  // The halves of these characters are a line feed, a carriage return, "<" and ">".
  const std::u16string list = u"\ufeff\u59d3\u540d\r\n\u4e0a\u4e0d\u4e3c," +
                              std::u16string(code.begin(), code.end()) + u"\r\n\u4e3e\u4e0a," +
                              std::u16string(other.begin(), other.end());
  for (const int first_shift : {0, 8}) {
    std::string bytes;
    for (const char16_t unit : list)
      bytes += {static_cast<char>(unit >> first_shift), static_cast<char>(unit >> (8 - first_shift))};
    EXPECT_EQ(entry_lines(bytes), "2 3 ");
  }
}

TEST_F(PassedOn, AppendedAsPlainBytesToAUtf16List) {
  std::string list = "\xff\xfe";
  for (const char c : code + "\r\n") list += {c, '\0'};
  EXPECT_EQ(entry_lines(list + other + "\n"), "1 2 ");
}

TEST_F(PassedOn, AnotherPrefixFindsItsOwnCodes) {
  const SearchResult found = find_codes(code + "\n" + add_envelope("123", "wbcourse"), "wbcourse");
  ASSERT_EQ(found.entries.size(), 1);
  EXPECT_EQ(found.entries[0].line, 2);
  EXPECT_EQ(found.entries[0].body, "123");
}

TEST_F(PassedOn, TextWithoutACodeIsNoReplay) {
  for (const char* text : {"", " ", "hello", "wingbeat", "https://example.org/#replay=", "%", "%2", "=", "\\",
                           "\\u1", "&", "<", "\x89PNG\r\n"}) {
    EXPECT_EQ(decode(text).fault, Fault::no_code) << text;
  }
  EXPECT_EQ(decode(code.substr(1)).fault, Fault::no_code);
}

}  // namespace
}  // namespace wingbeat::replay
