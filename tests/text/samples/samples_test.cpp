// What any file of po/ may do, tried on the files of this folder.
#include <gtest/gtest.h>

#include "text/glyphs.hpp"
#include "text/language.hpp"

namespace wingbeat::text {
namespace {

Language language_of(std::string_view tag) { return languages()[find_language(tag).value()]; }

std::string birds(const Language& tr, int count) { return tr.plural("{count} bird", "{count} birds", count); }

TEST(AnyLanguage, IsListedAfterEnglishUnderItsOwnName) {
  EXPECT_EQ(language_tags(), "en, pl, pt, pt-BR, ru, tlh");
  EXPECT_EQ(Language(), languages().front());
  EXPECT_EQ(Language().name(), "English");
  EXPECT_EQ(language_of("pl").name(), "Polski");
}

TEST(AnyLanguage, IsFoundByItsWholeTagBeforeItsFirstPart) {
  EXPECT_EQ(language_of("pt_BR.UTF-8").name(), "Brasileiro");
  EXPECT_EQ(language_of(" PT-br ").name(), "Brasileiro");
  EXPECT_EQ(language_of("pt-PT").name(), "Português");
  EXPECT_EQ(find_first_language("fi,ru_RU@euro:pl"), find_language("ru"));
  EXPECT_FALSE(find_language("polski"));
  EXPECT_FALSE(find_language(""));
}

TEST(AnyLanguage, MayPutBlanksInAnotherOrder) {
  const auto place = [](const Language& tr) {
    return tr("Place {place} of {count}", {{"place", 2}, {"count", 9}});
  };
  EXPECT_EQ(place(Language()), "Place 2 of 9");
  EXPECT_EQ(place(language_of("pl")), "Z 9 miejsce 2");
}

TEST(AnyLanguage, ShowsBracesInAValueAndABlankWithoutOne) {
  EXPECT_EQ(Language()("{file}, {size}, {date}", {{"file", "{size}"}, {"size", 3}}), "{size}, 3, {date}");
}

TEST(AnyLanguage, CountsByItsOwnRule) {
  EXPECT_EQ(birds(Language(), 1), "1 bird");
  EXPECT_EQ(birds(Language(), 0), "0 birds");
  EXPECT_EQ(birds(language_of("pl"), 1), "jeden ptak");
  EXPECT_EQ(birds(language_of("pl"), 22), "22 ptaki");
  EXPECT_EQ(birds(language_of("pl"), 12), "12 ptaków");
  EXPECT_EQ(birds(language_of("pl"), 21), "21 ptaków");
  EXPECT_EQ(birds(language_of("ru"), 21), "21 птица");
}

TEST(AnyLanguage, TellsTwoUsesOfOneEnglishTextApart) {
  EXPECT_EQ(language_of("pl")("Play"), "Graj");
  EXPECT_EQ(language_of("pl").in_context("editor", "Play"), "Testuj");
}

TEST(AnyLanguage, ShowsEnglishForWhatIsMissingEmptyOrNeedsWork) {
  EXPECT_EQ(language_of("ru")("Play"), "Play");
  EXPECT_EQ(language_of("ru").in_context("editor", "Play"), "Play");
  EXPECT_EQ(birds(language_of("pt"), 2), "2 birds");
  EXPECT_EQ(language_of("pl")("Back"), "Back");
  EXPECT_EQ(language_of("pl")("Map"), "Map");
  EXPECT_EQ(language_of("pl")(""), "");
}

TEST(AnyLanguage, LeavesTheContestsWordsOutOfTheGame) {
  EXPECT_EQ(language_of("pl").in_context("contest", "Undo"), "Undo");
}

TEST(AnyLanguage, BringsItsOwnGlyphsOrElseShowsEnglish) {
  EXPECT_TRUE(has_glyphs("Русский птица"));
  EXPECT_EQ(language_of("tlh").name(), "tlh: no font");
  EXPECT_EQ(language_of("tlh")("Map"), "Map");
}

}  // namespace
}  // namespace wingbeat::text
