#include "board/names.hpp"

#include <gtest/gtest.h>

#include "board/refusal.hpp"

namespace wingbeat::board {
namespace {

std::string repeated(std::string_view text, int count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

TEST(BoardNames, AnyScriptStaysAsItIs) {
  for (const char* name : {"Zoë O'Neil", "李雷", "Ярослава", "محمد", "שרה", "अनुष्का", "สมชาย", "김민준",
                           "علی\u200Cرضا", "👩\u200D👩\u200D👧", "<b>&amp;", "'; DROP TABLE x;--"}) {
    EXPECT_EQ(clean_name(name), name);
  }
}

TEST(BoardNames, ANameAsTypedOrPastedIsTheCleanOne) {
  for (const char* typed : {" Zoë ", "\tZoë\r\n", "\u3000Zoë\u00A0", "\uFEFFZoë\u200B", "Zoe\u0308"}) {
    EXPECT_EQ(clean_name(typed), "Zoë");
  }
}

TEST(BoardNames, TheLimitCountsWhatAReaderWould) {
  for (const char* character : {"a", "雷", "e\u0301", "🐦", "🇩🇪", "👩\u200D👩\u200D👧"}) {
    EXPECT_NO_THROW(clean_name(" " + repeated(character, 24) + " ")) << character;
    EXPECT_THROW(clean_name(repeated(character, 25)), Refusal) << character;
  }
  EXPECT_THROW(clean_name("x" + repeated("\u0301", 30)), Refusal);
}

TEST(BoardNames, BlankBrokenAndControllingNamesAreRefused) {
  for (const char* name : {"", " ", "\u3164", "\u200D", "\u2800", "a\nb", "a\tb", "\x1b[2J", "a\x7f",
                           "a\xC2\x9B", "a\u2028b", "\xFF", "\xED\xA0\x80", "\xC0\xAF"}) {
    EXPECT_THROW(clean_name(name), Refusal) << name;
  }
  EXPECT_THROW(clean_name({"a\0b", 3}), Refusal);
  // As their last two bytes of UTF-8: U+200E, U+200F, U+202A, U+202E, U+2066 and U+2069.
  for (const char* turn : {"\x80\x8E", "\x80\x8F", "\x80\xAA", "\x80\xAE", "\x81\xA6", "\x81\xA9"}) {
    EXPECT_THROW(clean_name(std::string("\xE2") + turn + "Ann"), Refusal);
  }
}

}  // namespace
}  // namespace wingbeat::board
