#include "contest/server/names.hpp"

#include <gtest/gtest.h>

#include "contest/server/refusal.hpp"

namespace wingbeat::contest {
namespace {

std::string repeated(std::string_view text, int count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

TEST(ContestNames, AnyScriptStaysAsItIs) {
  for (const char* name : {"Zoë O'Neil", "李雷", "Ярослава", "محمد", "שרה", "अनुष्का", "สมชาย", "김민준",
                           "علی\u200Cرضا", "👩\u200D👩\u200D👧", "<b>&amp;", "'; DROP TABLE x;--"}) {
    EXPECT_EQ(clean_name(name), name);
  }
}

TEST(ContestNames, ANameAsTypedOrPastedIsTheCleanOne) {
  for (const char* typed : {" Zoë ", "\tZoë\r\n", "\u3000Zoë\u00A0", "\uFEFFZoë\u200B", "Zoe\u0308"}) {
    EXPECT_EQ(clean_name(typed), "Zoë");
  }
}

TEST(ContestNames, TheLimitCountsWhatAReaderWould) {
  for (const char* character : {"a", "雷", "e\u0301", "🐦", "🇩🇪", "👩\u200D👩\u200D👧"}) {
    EXPECT_NO_THROW(clean_name(" " + repeated(character, 24) + " ")) << character;
    EXPECT_THROW(clean_name(repeated(character, 25)), Refusal) << character;
  }
  EXPECT_THROW(clean_name("x" + repeated("\u0301", 30)), Refusal);
}

TEST(ContestNames, BlankBrokenAndControllingNamesAreRefused) {
  for (const char* name : {"", " ", "\u3164", "\u200D", "\u2800", "a\nb", "a\tb", "\x1b[2J", "a\x7f",
                           "a\xC2\x9B", "a\u2028b", "\xFF", "\xED\xA0\x80", "\xC0\xAF"}) {
    EXPECT_THROW(clean_name(name), Refusal) << name;
  }
  EXPECT_THROW(clean_name({"a\0b", 3}), Refusal);
  for (const char* name : {"\u0335", "\u0301", "\uFFFC", " \u0301\u0335 ", "\u20DD", "\uFE0F\uFFFC"}) {
    EXPECT_THROW(clean_name(name), Refusal) << name;
  }
}

TEST(ContestNames, DirectionMarksAreTrimmedAroundANameAndRefusedWithinIt) {
  // As their last two bytes of UTF-8: U+200E, U+200F, U+202A, U+202B, U+202C, U+2066, U+2067 and U+2069.
  for (const char* bytes :
       {"\x80\x8E", "\x80\x8F", "\x80\xAA", "\x80\xAB", "\x80\xAC", "\x81\xA6", "\x81\xA7", "\x81\xA9"}) {
    const std::string mark = std::string("\xE2") + bytes;
    for (const char* name : {"שרה", "محمد"}) {
      EXPECT_EQ(clean_name(std::string(mark).append(" ").append(name).append(mark).append("\n")), name);
    }
    EXPECT_THROW(clean_name("An" + mark + "n"), Refusal);
    EXPECT_THROW(clean_name(mark), Refusal);
  }
  EXPECT_THROW(clean_name(std::string("\xE2") + "\x80\xAE" + "nnA"), Refusal);
}

TEST(ContestNames, AKeyIgnoresCaseSpacingAndWidthInAnyScript) {
  for (const auto& [one, other] : {std::pair("Dumb Ass", "DUMBASS"),
                                   {"Große", "GROSSE"},
                                   {"Дурак", "дУРАК"},
                                   {"ΒΛΆΚΑΣ", "βλάκας"},
                                   {"idiot", "ＩＤＩＯＴ"},
                                   {"idiot", "İDIOT"},
                                   {"sıkıcı", "SIKICI"},
                                   {"idiot", "id\u200Diot"},
                                   {"Poop Face", "poop-face!"},
                                   {"\uFDFA", "\uFDFA"}}) {
    EXPECT_EQ(name_key(one), name_key(other)) << other;
  }
  EXPECT_NE(name_key("?"), name_key("!"));
  EXPECT_NE(name_key("Ann"), name_key("Anna"));
  EXPECT_NE(name_key("Zoë"), name_key("Zoe"));
}

}  // namespace
}  // namespace wingbeat::contest
